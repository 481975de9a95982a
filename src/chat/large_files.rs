//! Taking turns with large files, so that only a few are in memory at once.

use tokio::sync::Semaphore;

use crate::{keyed_lock::KeyedLock, model::PlayerId};

pub struct LargeFiles {
    members: KeyedLock<PlayerId>,
    permits: Semaphore,
}

impl LargeFiles {
    pub fn new(at_once: usize) -> Self {
        Self {
            members: KeyedLock::default(),
            permits: Semaphore::new(at_once),
        }
    }

    /// Lasts until it is dropped. A member queues for one at a time, so nobody waits behind all of theirs.
    pub async fn turn(&self, member: PlayerId) -> impl Sized {
        (
            self.members.lock(member).await,
            self.permits.acquire().await,
        )
    }
}
