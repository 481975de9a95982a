//! The club itself, to which the other files add their use cases.

use std::{num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock as _};
use tokio::sync::broadcast;

use super::{
    caller::Caller,
    clock::Clock,
    error::{ClubError, Result},
    search::{endgames::EndgameCache, pool::SearchPool},
};
use crate::{
    keyed_lock::KeyedLock,
    model::{GameId, InteractionId, Language, PlayerId, Refusal, Timestamp},
    store::{Changed, Session, Store},
};

/// A member may ask for this many replays, reviews, hints or exports at once, and then one more
/// for each interval.
const COSTLY_BURST: NonZeroU32 = NonZeroU32::new(10).unwrap();
const COSTLY_INTERVAL: Duration = Duration::from_secs(6);

/// The same for requests whose answer the whole channel sees.
const PUBLIC_POSTS: Quota = Quota::per_minute(NonZeroU32::new(12).unwrap());

/// How much one member may have going at once.
#[derive(Clone, Copy)]
pub struct Limits {
    pub challenges: usize,
    pub games: usize,
    pub tournaments: usize,
}

impl Limits {
    pub const PUBLIC: Self = Self {
        challenges: 10,
        games: 50,
        tournaments: 5,
    };
    pub const NONE: Self = Self {
        challenges: usize::MAX,
        games: usize::MAX,
        tournaments: usize::MAX,
    };
}

pub struct Club {
    pub(super) store: Store,
    pub(super) clock: Clock,
    pub(super) limits: Limits,
    /// The host's choice of language for what channels see.
    pub(super) language: Option<Language>,
    pub(super) search_pool: SearchPool,
    pub(super) endgames: EndgameCache,
    pub(super) costly: DefaultKeyedRateLimiter<PlayerId>,
    pub(super) public_posts: DefaultKeyedRateLimiter<PlayerId>,
    /// Held while a game's computer move or review is worked out, so that it is done once.
    pub(super) search_locks: KeyedLock<GameId>,
}

impl Club {
    pub fn new(store: Store, clock: Clock, limits: Limits, language: Option<Language>) -> Self {
        let quota = Quota::with_period(COSTLY_INTERVAL)
            .unwrap_or(Quota::per_minute(COSTLY_BURST))
            .allow_burst(COSTLY_BURST);
        let search_pool = SearchPool::default();
        let costly = DefaultKeyedRateLimiter::keyed(quota);
        Self {
            store,
            clock,
            limits,
            language,
            search_pool,
            endgames: EndgameCache::new(),
            costly,
            public_posts: DefaultKeyedRateLimiter::keyed(PUBLIC_POSTS),
            search_locks: KeyedLock::default(),
        }
    }

    pub const fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// Tells of every change to a game from now on, after its commit.
    pub fn subscribe(&self) -> broadcast::Receiver<Changed> {
        self.store.subscribe()
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// Counts one costly request against a member.
    pub fn count_costly_request(&self, caller: &Caller) -> Result<()> {
        let waited = self.costly.check_key(&caller.player.id);
        waited.map_err(|until| {
            Refusal::SlowDown(until.wait_time_from(self.costly.clock().now())).into()
        })
    }

    pub async fn was_applied(&self, interaction: InteractionId) -> Result<bool> {
        Ok(self.store.read().await?.was_applied(interaction).await?)
    }

    /// Begins the one transaction of a request.
    pub(super) async fn begin(&self, caller: &Caller) -> Result<Session> {
        let mut session = self.store.write().await?;
        if session
            .note_interaction(caller.interaction, self.now())
            .await?
        {
            Ok(session)
        } else {
            Err(ClubError::Repeated)
        }
    }
}
