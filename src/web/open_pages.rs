//! The pages that each member has open on each game or tournament.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::model::{GameId, PlayerId, TournamentId};

/// Past this, the oldest page makes room. It is most likely one whose connection has died.
const MOST_OF_ONE_MEMBER: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Game(GameId, PlayerId),
    Tournament(TournamentId, PlayerId),
}

#[derive(Default)]
pub struct OpenPages(Mutex<HashMap<Key, Vec<Arc<State>>>>);

#[derive(Default)]
struct State {
    is_looking: AtomicBool,
    replaced: CancellationToken,
}

/// One page's place among them, until it is dropped.
pub struct OpenPage<'a> {
    all: &'a OpenPages,
    key: Key,
    state: Arc<State>,
}

impl OpenPages {
    pub fn add(&self, key: Key) -> OpenPage<'_> {
        let state = Arc::<State>::default();
        let mut all = self.0.lock();
        let own = all.entry(key).or_default();
        if own.len() >= MOST_OF_ONE_MEMBER {
            own.remove(0).replaced.cancel();
        }
        own.push(state.clone());
        OpenPage {
            all: self,
            key,
            state,
        }
    }
}

impl OpenPage<'_> {
    /// Completes when a newer page has taken its place.
    pub async fn replaced(&self) {
        self.state.replaced.cancelled().await;
    }

    pub fn is_looking(&self) -> bool {
        self.state.is_looking.load(Ordering::Relaxed)
    }

    /// Returns whether any page of this member is now in front of them.
    pub fn set_looking(&self, is_looking: bool) -> bool {
        self.state.is_looking.store(is_looking, Ordering::Relaxed);
        let all = self.all.0.lock();
        let mut own = all.get(&self.key).into_iter().flatten();
        own.any(|page| page.is_looking.load(Ordering::Relaxed))
    }
}

impl Drop for OpenPage<'_> {
    fn drop(&mut self) {
        let mut all = self.all.0.lock();
        if let Some(own) = all.get_mut(&self.key) {
            own.retain(|page| !Arc::ptr_eq(page, &self.state));
            if own.is_empty() {
                all.remove(&self.key);
            }
        }
    }
}
