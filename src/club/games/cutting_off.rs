//! Games whose players can no longer reach their board. Their clocks wait until they are told again.

use super::recording::ShownBy;
use crate::{
    club::{error::Result, service::Club},
    model::{ChannelId, Match, Reason, ServerId},
};

/// A place that the bot has lost.
#[derive(Clone, Copy, Debug)]
pub enum Loss {
    /// It was deleted, with any threads in it.
    Channel(ChannelId),
    /// The bot was removed from it.
    Server(ServerId),
}

impl Club {
    /// Cuts off the games in a place that is lost. A challenge there is closed.
    pub async fn note_loss(&self, loss: Loss) -> Result<()> {
        let mut session = self.store.read().await?;
        let games = match loss {
            Loss::Channel(channel) => {
                let mut games = session.unfinished_in(channel, i64::MAX).await?;
                games.extend(session.unfinished_in_threads_of(channel, i64::MAX).await?);
                games
            }
            Loss::Server(server) => session.unfinished_in_server(server).await?,
        };
        drop(session);
        for mut game in games {
            if game.is_proposed() {
                let closed = game.end(Reason::Cancelled, None, self.now());
                self.commit_change(game, vec![closed], ShownBy::Scheduler)
                    .await?;
            } else {
                self.cut_off(game).await?;
            }
        }
        Ok(())
    }

    /// For a game whose place was lost at some unknown time. Its turn begins anew.
    pub async fn cut_off_unnoticed(&self, mut game: Match) -> Result<Match> {
        if let Some(turn) = game.turn_mut() {
            turn.started_at = self.now();
        }
        self.cut_off(game).await
    }

    pub async fn cut_off(&self, mut game: Match) -> Result<Match> {
        match game.cut_off(self.now()) {
            Some(event) => Ok(self
                .commit_change(game, vec![event], ShownBy::Scheduler)
                .await?
                .game),
            None => Ok(game),
        }
    }
}
