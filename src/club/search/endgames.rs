//! Endgame tables. They are built when a game first has few pieces left, and dropped when unused for a while.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use tokio::sync::{Semaphore, oneshot, watch};

use crate::{
    background::lower_priority,
    engine::Endgames,
    rules::{Position, Rules},
};

/// Each takes up to 9 MB.
const MOST_KEPT: usize = 3;
const KEPT_FOR: Duration = Duration::from_secs(600);
/// With more pieces than this, a search hardly reaches the tables.
const NEAR_PIECES: usize = 8;

/// Holds nothing until its tables are built.
type Building = watch::Receiver<Option<Arc<Endgames>>>;

struct Kept {
    rules: Rules,
    tables: Building,
    used_at: Instant,
}

#[derive(Clone)]
pub(in crate::club) struct EndgameCache {
    /// The one used last comes first.
    kept: Arc<Mutex<Vec<Kept>>>,
    build_permit: Arc<Semaphore>,
}

impl EndgameCache {
    pub fn new() -> Self {
        Self {
            kept: Arc::default(),
            build_permit: Arc::new(Semaphore::new(1)),
        }
    }

    /// The tables for a search of `position`, if they are ready. A game never waits for them.
    pub fn if_ready(&self, position: &Position) -> Option<Arc<Endgames>> {
        let is_near = (position.own | position.enemy).count_ones() as usize <= NEAR_PIECES;
        is_near
            .then(|| self.request(position.rules()))?
            .borrow()
            .clone()
    }

    /// Like `if_ready`, but waits for the tables if they cover the position, since the result is shown as certain.
    pub async fn for_analysis(&self, position: &Position) -> Option<Arc<Endgames>> {
        if !Endgames::cover(position) {
            return self.if_ready(position);
        }
        self.request(position.rules())
            .wait_for(Option::is_some)
            .await
            .ok()?
            .clone()
    }

    fn request(&self, rules: Rules) -> Building {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let tables = match kept.iter().position(|kept| kept.rules == rules) {
            Some(place) => kept.remove(place).tables,
            None => {
                let (sender, tables) = watch::channel(None);
                tokio::spawn(self.clone().build_and_expire(rules, sender));
                tables
            }
        };
        kept.insert(
            0,
            Kept {
                rules,
                tables: tables.clone(),
                used_at: Instant::now(),
            },
        );
        kept.truncate(MOST_KEPT);
        tables
    }

    async fn build_and_expire(self, rules: Rules, tables: watch::Sender<Option<Arc<Endgames>>>) {
        let permit = self.build_permit.acquire().await;
        if tables.is_closed() {
            return;
        }
        // A detached thread, so that an unfinished build does not delay the process's exit.
        let (sender, built) = oneshot::channel();
        std::thread::spawn(move || {
            lower_priority();
            drop(sender.send(Endgames::build(rules)));
        });
        tables.send_replace(built.await.ok().map(Arc::new));
        drop((permit, tables));
        loop {
            tokio::time::sleep(KEPT_FOR / 2).await;
            let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
            kept.retain(|kept| kept.used_at.elapsed() < KEPT_FOR);
            if kept.iter().all(|kept| kept.rules != rules) {
                return;
            }
        }
    }
}
