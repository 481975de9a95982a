//! The order in which reviews are worked out. If all went on at once, a flood would let none of them finish.

use crate::{
    keyed_lock::{FairQueue, KeyedLock},
    model::{LearningRefusal, PlayerId},
};

const AT_ONCE: usize = 4;
/// How many one member may be waiting for.
const MOST_OF_ONE_MEMBER: usize = 3;

pub(in crate::club) struct ReviewQueue {
    waiting: KeyedLock<PlayerId>,
    queue: FairQueue<PlayerId>,
}

impl ReviewQueue {
    pub fn new() -> Self {
        Self {
            waiting: KeyedLock::shared_by(MOST_OF_ONE_MEMBER),
            queue: FairQueue::new(AT_ONCE),
        }
    }

    /// Lasts until it is dropped.
    pub async fn turn(&self, member: PlayerId) -> Result<impl Sized, LearningRefusal> {
        let place = self
            .waiting
            .try_lock(member)
            .ok_or(LearningRefusal::TooManyReviews(MOST_OF_ONE_MEMBER))?;
        Ok((place, self.queue.turn(member).await))
    }
}
