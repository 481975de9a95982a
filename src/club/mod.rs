//! Use cases: who may do what, and what follows from it.

mod archive;
mod boards;
mod challenges;
mod clock;
mod computer;
mod due_work;
mod finding;
mod forgetting;
mod play;
mod puzzles;
mod recording;
mod reviews;
mod search_pool;
mod settings;
mod tournaments;

use std::{num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock as _};

pub use self::{
    archive::Page, challenges::Proposal, clock::Clock, due_work::Outage, finding::Purpose, puzzles::TryResult,
    reviews::Progress, tournaments::TournamentAction,
};
use crate::{
    keyed_lock::KeyedLock,
    model::{GameId, InteractionId, Language, Place, Player, PlayerId, Refusal, Timestamp},
    store::{Session, Store, StoreError},
};

/// A member may ask for this many replays, reviews, hints or exports at once, and then one more
/// for each interval.
const COSTLY_BURST: NonZeroU32 = NonZeroU32::new(10).unwrap();
const COSTLY_INTERVAL: Duration = Duration::from_secs(6);

/// Who asks, and where.
#[derive(Clone, Debug)]
pub struct Actor {
    pub player: Player,
    pub interaction: InteractionId,
    pub place: Place,
    /// The language of their client.
    pub language: Language,
    pub manages_server: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum ClubError {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// The interaction has been applied before, and needs no second answer.
    #[error("a repeated event")]
    Repeated,
    #[error(transparent)]
    Store(StoreError),
}

impl From<Refusal> for ClubError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for ClubError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => Refusal::Raced.into(),
            StoreError::Replaced => Refusal::DatabaseReplaced.into(),
            StoreError::Busy => Refusal::Busy.into(),
            other => Self::Store(other),
        }
    }
}

type Result<T> = std::result::Result<T, ClubError>;

/// How much one member may have going at once.
#[derive(Clone, Copy)]
pub struct Limits {
    pub challenges: usize,
    pub games: usize,
    pub tournaments: usize,
}

impl Limits {
    pub const PUBLIC: Self = Self { challenges: 10, games: 50, tournaments: 5 };
    pub const NONE: Self = Self { challenges: usize::MAX, games: usize::MAX, tournaments: usize::MAX };
}

pub struct Club {
    store: Store,
    clock: Clock,
    limits: Limits,
    /// The host's choice of language for what channels see.
    language: Option<Language>,
    search_pool: search_pool::SearchPool,
    costly: DefaultKeyedRateLimiter<PlayerId>,
    /// Held while a game's computer move or review is worked out, so that it is done once.
    search_locks: KeyedLock<GameId>,
}

impl Club {
    pub fn new(store: Store, clock: Clock, limits: Limits, language: Option<Language>) -> Self {
        let quota =
            Quota::with_period(COSTLY_INTERVAL).unwrap_or(Quota::per_minute(COSTLY_BURST)).allow_burst(COSTLY_BURST);
        let (search_pool, costly) = (search_pool::SearchPool::default(), DefaultKeyedRateLimiter::keyed(quota));
        Self { store, clock, limits, language, search_pool, costly, search_locks: KeyedLock::default() }
    }

    pub const fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Counts one costly request against a member.
    pub fn count_costly_request(&self, actor: &Actor) -> Result<()> {
        let waited = self.costly.check_key(&actor.player.id);
        waited.map_err(|until| Refusal::SlowDown(until.wait_time_from(self.costly.clock().now())).into())
    }

    pub async fn was_applied(&self, interaction: InteractionId) -> Result<bool> {
        Ok(self.store.read().await?.was_applied(interaction).await?)
    }

    /// Begins the one transaction of a request.
    async fn begin(&self, actor: &Actor) -> Result<Session> {
        let mut session = self.store.write().await?;
        if session.note_interaction(actor.interaction, self.now()).await? {
            Ok(session)
        } else {
            Err(ClubError::Repeated)
        }
    }
}
