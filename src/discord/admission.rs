//! Admission control. It drops repeated events, and limits how many interactions wait for their
//! first answer, so that each gets it in time.

use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::Instant,
};

use super::metrics::Metrics;
use crate::{
    keyed_lock::KeyedLock,
    model::{InteractionId, PlayerId},
};

/// The interactions that may be unanswered at once: in all, and for one member.
const AT_ONCE: usize = 96;
const AT_ONCE_PER_MEMBER: usize = 4;
/// How long an interaction waits for its turn before it is told that we are busy.
const WAIT: Duration = Duration::from_millis(500);
/// How many interaction ids are remembered. The database catches an older repeat, if it would
/// change anything.
const REMEMBERED: usize = 4096;

pub(super) struct Admission {
    places: Arc<Semaphore>,
    members: KeyedLock<PlayerId>,
    recent: Mutex<(HashSet<InteractionId>, VecDeque<InteractionId>)>,
    metrics: Arc<Metrics>,
}

/// An interaction that is owed its first answer.
pub(super) struct Ticket {
    places: Option<[OwnedSemaphorePermit; 2]>,
    pub arrived: Instant,
    metrics: Arc<Metrics>,
}

impl Ticket {
    pub const fn is_admitted(&self) -> bool {
        self.places.is_some()
    }

    pub fn answered(self) {
        self.metrics
            .count_answer(self.is_admitted(), self.arrived.elapsed());
    }
}

impl Admission {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        let places = Arc::new(Semaphore::new(AT_ONCE));
        Self {
            places,
            members: KeyedLock::shared_by(AT_ONCE_PER_MEMBER),
            recent: Mutex::default(),
            metrics,
        }
    }

    /// `None` for an event that has come before.
    pub async fn admit(&self, interaction: InteractionId, member: PlayerId) -> Option<Ticket> {
        let arrived = Instant::now();
        self.is_new(interaction).then_some(())?;
        let turn = async {
            Some([
                self.members.lock(member).await?,
                self.places.clone().acquire_owned().await.ok()?,
            ])
        };
        Some(Ticket {
            places: tokio::time::timeout(WAIT, turn).await.ok().flatten(),
            arrived,
            metrics: self.metrics.clone(),
        })
    }

    fn is_new(&self, interaction: InteractionId) -> bool {
        let (known, order) = &mut *self.recent.lock();
        if !known.insert(interaction) {
            return false;
        }
        order.push_back(interaction);
        if order.len() > REMEMBERED
            && let Some(oldest) = order.pop_front()
        {
            known.remove(&oldest);
        }
        true
    }
}
