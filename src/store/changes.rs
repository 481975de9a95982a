//! Telling subscribers what was committed: in this process, and on PostgreSQL in every other.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use sqlx::postgres::PgListener;
use tokio::sync::broadcast;
use url::Url;

use crate::model::{GameEvent, GameId};

/// A subscriber that falls this far behind is told that it has missed some.
const BACKLOG: usize = 1024;
pub(super) const CHANNEL: &str = "damas_games";
const RECONNECT: Duration = Duration::from_secs(1);

/// What one committed write did to one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameChange {
    pub game: GameId,
    /// Empty if only its clock or its presence changed, or if another process made the change.
    pub events: Vec<GameEvent>,
}

impl GameChange {
    pub const fn without_events(game: GameId) -> Self {
        Self {
            game,
            events: Vec::new(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Changes {
    sender: broadcast::Sender<GameChange>,
    /// Set once changes are shared. It tells our own notifications from those of other processes.
    process: Arc<OnceLock<u64>>,
}

impl Changes {
    pub fn new() -> Self {
        Self {
            sender: broadcast::Sender::new(BACKLOG),
            process: Arc::default(),
        }
    }

    pub fn subscribe(&self) -> broadcast::Receiver<GameChange> {
        self.sender.subscribe()
    }

    pub fn send(&self, change: GameChange) {
        // It fails only when nobody is subscribed.
        let _ = self.sender.send(change);
    }

    /// The payload of a `NOTIFY`, if changes are shared.
    pub fn notification(&self, game: GameId) -> Option<String> {
        Some(format!("{}:{game}", self.process.get()?))
    }

    /// From now on, notifies other processes and listens to them.
    pub fn share(&self, server: &Url) {
        if self.process.set(fastrand::u64(..)).is_err() {
            return;
        }
        let changes = self.clone();
        let server = server.clone();
        tokio::spawn(async move {
            while let Err(error) = changes.listen(&server).await {
                tracing::warn!(%error, "cannot hear of other processes' moves");
                tokio::time::sleep(RECONNECT).await;
            }
        });
    }

    async fn listen(&self, server: &Url) -> sqlx::Result<()> {
        let mut listener = PgListener::connect(server.as_str()).await?;
        listener.listen(CHANNEL).await?;
        loop {
            let notification = listener.recv().await?;
            let game = notification
                .payload()
                .split_once(':')
                .and_then(|(_, game)| game.parse().ok())
                .map(GameId);
            let is_foreign =
                |&game: &GameId| self.notification(game).as_deref() != Some(notification.payload());
            if let Some(game) = game.filter(is_foreign) {
                self.send(GameChange::without_events(game));
            }
        }
    }
}
