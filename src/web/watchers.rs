//! The latest state of each game that a page has open. It is read once, however many pages show it,
//! and a page that reads slowly only skips states.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::{Notify, broadcast::error::RecvError, watch};

use crate::{
    club::{Aftermath, Club, ClubError, Event},
    model::{GameId, Match, Timestamp},
    store::Changed,
};

/// A name or a theme is not part of a game, so a new one is noticed only this often.
const POLL: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_millis(300);

pub struct Watched {
    pub game: Match,
    pub aftermath: Aftermath,
    pub event: Option<Event>,
}

/// `None` until the game has been read.
pub type Latest = watch::Receiver<Option<Arc<Watched>>>;

struct Watcher {
    state: watch::Sender<Option<Arc<Watched>>>,
    changed: Notify,
}

pub struct Watchers {
    club: Arc<Club>,
    games: Mutex<HashMap<GameId, Arc<Watcher>>>,
}

impl Watchers {
    pub fn start(club: Arc<Club>) -> Arc<Self> {
        let mut changes = club.subscribe();
        let watchers = Arc::new(Self {
            club,
            games: Mutex::default(),
        });
        let listening = watchers.clone();
        tokio::spawn(async move {
            loop {
                match changes.recv().await {
                    Ok(Changed::Game(id)) => listening
                        .games()
                        .get(&id)
                        .into_iter()
                        .for_each(|watcher| watcher.changed.notify_one()),
                    Ok(Changed::AnyGame) | Err(RecvError::Lagged(_)) => listening
                        .games()
                        .values()
                        .for_each(|watcher| watcher.changed.notify_one()),
                    Err(RecvError::Closed) => return,
                }
            }
        });
        watchers
    }

    pub fn watch(self: &Arc<Self>, id: GameId) -> Latest {
        let mut games = self.games();
        let watcher = games.entry(id).or_insert_with(|| {
            let watcher = Arc::new(Watcher {
                state: watch::Sender::new(None),
                changed: Notify::new(),
            });
            tokio::spawn(self.clone().follow(id, watcher.clone()));
            watcher
        });
        let mut latest = watcher.state.subscribe();
        latest.mark_changed();
        latest
    }

    fn games(&self) -> MutexGuard<'_, HashMap<GameId, Arc<Watcher>>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn follow(self: Arc<Self>, id: GameId, watcher: Arc<Watcher>) {
        while self.is_still_watched(id, &watcher) {
            let wait = match Box::pin(self.read(id, &watcher)).await {
                Ok(new) => {
                    watcher.state.send_if_modified(|state| {
                        let looks_different = state
                            .as_ref()
                            .is_none_or(|old| old.looks_different(&new, self.club.now()));
                        *state = Some(Arc::new(new));
                        looks_different
                    });
                    POLL
                }
                Err(_) => RETRY,
            };
            tokio::select! {
                () = watcher.changed.notified() => {}
                () = watcher.state.closed() => {}
                () = tokio::time::sleep(wait) => {}
            }
        }
    }

    /// It decides under the map's lock, so that no page can join a watcher that is ending.
    fn is_still_watched(&self, id: GameId, watcher: &Watcher) -> bool {
        let mut games = self.games();
        if watcher.state.is_closed() {
            games.remove(&id);
        }
        !watcher.state.is_closed()
    }

    async fn read(&self, id: GameId, watcher: &Watcher) -> Result<Watched, ClubError> {
        let game = self.club.load_game(id).await?;
        let aftermath = self.club.aftermath(&game).await?;
        // It never changes, so it is read once.
        let known = watcher.state.borrow().as_ref().map(|old| old.event.clone());
        let event = match known {
            Some(event) => event,
            None => self.club.event_of(&game).await?,
        };
        Ok(Watched {
            game,
            aftermath,
            event,
        })
    }
}

impl Watched {
    fn looks_different(&self, other: &Self, now: Timestamp) -> bool {
        let appearance = |watched: &Self| {
            let game = &watched.game;
            (
                game.version,
                game.stage,
                watched.aftermath,
                game.unreachable_player(now).is_some(),
            )
        };
        appearance(self) != appearance(other) || !self.game.players().eq(other.game.players())
    }
}
