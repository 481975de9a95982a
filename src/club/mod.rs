//! Use cases: who may do what, and what follows from it.

mod archive;
mod boards;
mod challenges;
mod computer;
mod finding;
mod forgetting;
mod play;
mod puzzles;
mod recording;
mod reviews;
mod settings;
mod thinkers;
mod timepiece;
mod tournaments;
mod upkeep;

use std::{num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};

pub use self::{
    archive::Page, challenges::Proposal, finding::Purpose, puzzles::Try, reviews::Progress, timepiece::Timepiece,
    tournaments::Steering, upkeep::Outage,
};
use crate::{
    keyed_lock::KeyedLock,
    model::{GameId, InteractionId, Language, Moment, Place, Player, PlayerId, Refusal},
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
pub enum Failure {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// The interaction has been applied before, and needs no second answer.
    #[error("a repeated event")]
    Repeated,
    #[error(transparent)]
    Store(StoreError),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Conflict => Refusal::Raced.into(),
            StoreError::Replaced => Refusal::DatabaseReplaced.into(),
            StoreError::Busy => Refusal::Busy.into(),
            other => Self::Store(other),
        }
    }
}

type Result<T> = std::result::Result<T, Failure>;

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
    timepiece: Timepiece,
    limits: Limits,
    /// The host's choice of language for what channels see.
    language: Option<Language>,
    thinkers: thinkers::Thinkers,
    costly: DefaultKeyedRateLimiter<PlayerId>,
    /// Held while a game's computer move or review is worked out, so that it is done once.
    pondering: KeyedLock<GameId>,
}

impl Club {
    pub fn new(store: Store, timepiece: Timepiece, limits: Limits, language: Option<Language>) -> Self {
        let quota =
            Quota::with_period(COSTLY_INTERVAL).unwrap_or(Quota::per_minute(COSTLY_BURST)).allow_burst(COSTLY_BURST);
        let (thinkers, costly) = (thinkers::Thinkers::default(), DefaultKeyedRateLimiter::keyed(quota));
        Self { store, timepiece, limits, language, thinkers, costly, pondering: KeyedLock::default() }
    }

    pub const fn timepiece(&self) -> &Timepiece {
        &self.timepiece
    }

    pub fn now(&self) -> Moment {
        self.timepiece.now()
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Counts one costly request against a member.
    pub fn charge(&self, actor: &Actor) -> Result<()> {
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
            Err(Failure::Repeated)
        }
    }
}
