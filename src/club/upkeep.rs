//! Work that falls due by itself, and the record of what has been shown.

use std::time::Duration;

use super::{Club, Result};
use crate::model::{ChannelId, GameId, HOUR, Lease, LiveBoard, MINUTE, Moment, Posted, Table, Task};

/// A claimed task falls due again after this long, in case its process has died.
const LEASE: Duration = Duration::from_secs(15);
/// Longer than an interaction lasts, so longer than one can be repeated.
const INTERACTION_MEMORY: Duration = MINUTE.saturating_mul(20);
/// A silence longer than this is an outage.
const OUTAGE: Duration = Duration::from_secs(3);

/// A game that the worker has brought up to date.
pub struct Due {
    pub table: Table,
    pub is_reminder: bool,
}

impl Club {
    pub async fn running_games(&self) -> Result<usize> {
        Ok(self.store.read().await?.running_games().await?)
    }

    /// Notes that the bot is up. After an outage, that time is first given back to every player.
    pub async fn beat(&self, after_outage: bool) -> Result<()> {
        let (mut session, now) = (self.store.write().await?, self.now());
        let silence = now.since(session.swap_pulse(now).await?);
        if after_outage && silence > OUTAGE {
            session.give_back(silence, now).await?;
        }
        session.drop_interactions(now - INTERACTION_MEMORY).await?;
        self.costly.retain_recent();
        Ok(session.commit().await?)
    }

    /// Claims the tasks that are due. Also says whether any is near, so that seconds matter.
    pub async fn claim(&self, limit: usize) -> Result<(Vec<Lease>, bool)> {
        let (earliest, now) = (self.store.read().await?.earliest_due().await?, self.now());
        let mut leases = Vec::new();
        if limit > 0 && earliest.is_some_and(|due| due <= now) {
            let mut session = self.store.write().await?;
            leases = session.claim(now, now + LEASE, limit).await?;
            session.commit().await?;
        }
        Ok((leases, earliest.is_some_and(|due| due <= now + 4 * HOUR)))
    }

    pub async fn reschedule(&self, task: Task, stamp: i64, next: Option<Moment>) -> Result<()> {
        let mut session = self.store.write().await?;
        session.reschedule(task, stamp, next).await?;
        Ok(session.commit().await?)
    }

    /// Does whatever is due in a game. `None` means that there is nothing for the caller to show.
    pub async fn tend(&self, id: GameId, stamp: i64) -> Result<Option<Due>> {
        // A request is already waiting for this game's computer move, and will show it.
        let Some(_pondering) = self.pondering.try_lock(id) else { return Ok(None) };
        let table = self.store.read().await?.table(id).await?;
        let Some(table) = table else {
            return self.reschedule(Task::Game(id), stamp, None).await.map(|()| None);
        };
        let mut table = self.computer_turn(table).await?;
        let (before, now) = (table.stage(), self.now());
        let has_ended = table.run_out(now);
        let is_reminder = table.remind(now);
        if has_ended || is_reminder {
            self.store_change(&mut table, before).await?;
        }
        Ok(Some(Due { table, is_reminder }))
    }

    /// Notes that `posted` shows `table`, and returns the message that is now spare.
    pub async fn shown(&self, table: &Table, posted: Posted) -> Result<Option<Posted>> {
        let mut session = self.store.write().await?;
        let spare = session
            .swap_board(
                table.id,
                table.board.clone(),
                LiveBoard { posted, version: table.version, revision: table.revision },
            )
            .await?;
        session.reschedule(Task::Game(table.id), table.version, table.next_due(self.now())).await?;
        session.commit().await?;
        Ok(spare)
    }

    /// Moves a game into its thread, or out of a channel that is gone. With none, it stays where it is.
    pub async fn settle_in(&self, table: &mut Table, channel: Option<ChannelId>) -> Result<()> {
        table.terms.thread = false;
        table.place.channel = channel.unwrap_or(table.place.channel);
        let mut session = self.store.write().await?;
        session.save_play(table).await?;
        session.save_stage(table).await?;
        session.schedule(Task::Game(table.id), table.version, self.now() + LEASE).await?;
        // The message left behind leads to the thread, or is gone, so it is not to be tidied away.
        if channel.is_some() {
            table.board = None;
            session.drop_board(table.id).await?;
        }
        Ok(session.commit().await?)
    }
}
