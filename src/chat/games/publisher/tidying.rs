//! Deleting a game's spare messages, but never its only board.

use super::publication::Publication;
use crate::{
    chat::{
        delivery::{Sent, Undelivered},
        error::Result,
        message::Message,
    },
    model::{Leftover, Posted},
};

/// The most that are remembered for one game. Older ones stay in the channel.
const MAX_LEFTOVERS: usize = 10;

impl Publication<'_> {
    /// Stores this run's spare messages for the scheduler to delete.
    pub async fn keep_spare(&mut self) -> Result {
        let leftovers = &mut self.game.leftovers;
        leftovers.append(&mut self.spare);
        leftovers.drain(..leftovers.len().saturating_sub(MAX_LEFTOVERS));
        Ok(self.club.save_leftovers(&self.game).await?)
    }

    /// Deletes the stored leftovers and this run's, and stores those that remain.
    pub async fn tidy_all(&mut self) -> Result {
        let stored = std::mem::take(&mut self.game.leftovers);
        let all = stored.iter().cloned().chain(self.spare.drain(..)).collect();
        let undeleted = self.delete(all).await;
        if undeleted == stored {
            self.game.leftovers = stored;
            return Ok(());
        }
        self.spare = undeleted;
        self.keep_spare().await
    }

    /// Deletes `leftovers`, and returns those that remain and are worth another try.
    pub async fn delete(&self, leftovers: Vec<Leftover>) -> Vec<Leftover> {
        let can_post = self.game.place.can_post;
        // Until the live board is known and up to date, any of them may be the one that players use.
        let is_safe = self.game.is_shown() && !self.game.must_post(self.club.now());
        let Some(live) = self.game.board.as_ref().filter(|_| is_safe) else {
            return leftovers;
        };
        let mut undeleted = Vec::new();
        for leftover in leftovers {
            match self.delete_unless_live(&leftover, &live.posted).await {
                Err(Undelivered::Failed) => undeleted.push(leftover),
                Err(Undelivered::Refused) if can_post => undeleted.push(leftover),
                _ => {}
            }
        }
        undeleted
    }

    async fn delete_unless_live(&self, leftover: &Leftover, live: &Posted) -> Sent {
        // Any error here means "try again": the live board may be gone while the leftover still exists.
        let located = self.poster.locate(live).await;
        let live = Posted {
            message: Some(located.map_err(|_| Undelivered::Failed)?),
            ..live.clone()
        };
        let posted = match leftover {
            Leftover::Message(posted) => posted.clone(),
            Leftover::Unconfirmed { until, .. } if *until <= self.club.now() => return Ok(()),
            Leftover::Unconfirmed { channel, key, .. } => {
                self.poster
                    .post(*channel, Message::public("…".to_owned()), key)
                    .await?
            }
        };
        if posted.is_same_message(&live) {
            Ok(())
        } else {
            self.poster.delete(&posted, self.access(&posted)).await
        }
    }
}
