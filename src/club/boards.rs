//! The record of where each game is shown. Its callers hold the game's lock in the publisher.

use std::time::Duration;

use super::{Club, Result};
use crate::{
    model::{GameId, LiveBoard, Refusal, Table, Task},
    store::{Session, StoreError},
};

/// After a failure to show a game, the scheduler takes over this soon.
const FIRST_RETRY: Duration = Duration::from_millis(500);

impl Club {
    /// A game as it is stored now.
    pub async fn load_game(&self, id: GameId) -> Result<Table> {
        let mut session = self.store.read().await?;
        match session.table(id).await? {
            Some(table) => Ok(table),
            None if session.has_game(id).await? => Err(StoreError::Unreadable("game").into()),
            None => Err(Refusal::Gone.into()),
        }
    }

    /// Notes the game's live board. If it shows the current turn, that turn's clock starts.
    pub async fn save_board(&self, table: &mut Table, board: LiveBoard) -> Result<()> {
        let mut shown = table.clone();
        if board.revision == table.revision {
            shown.turn_started_at = table.turn_start_if_shown(self.now());
        }
        let mut session = self.store.write().await?;
        if shown.turn_started_at != table.turn_started_at {
            session.start_turn(table.id, table.revision, shown.turn_started_at).await?;
        }
        session.save_board(table.id, &board).await?;
        shown.board = Some(board);
        if shown.is_published() {
            session.reschedule(Task::Game(table.id), table.version, shown.next_due(self.now())).await?;
        } else {
            self.schedule_retry(&mut session, table).await?;
        }
        session.commit().await?;
        *table = shown;
        Ok(())
    }

    /// Notes what is still to be deleted. Unless the game is now fully published, it is soon tried again.
    pub async fn save_leftovers(&self, table: &Table) -> Result<()> {
        let mut session = self.store.write().await?;
        session.save_leftovers(table).await?;
        if !table.is_published() {
            self.schedule_retry(&mut session, table).await?;
        }
        Ok(session.commit().await?)
    }

    /// Notes the channel that a game has moved to, or that it no longer wants a thread.
    pub async fn save_channel(&self, table: &Table) -> Result<()> {
        let mut session = self.store.write().await?;
        session.save_channel(table).await?;
        if table.board.is_none() {
            session.drop_board(table.id).await?;
        }
        Ok(session.commit().await?)
    }

    /// Puts a game's work off until its next reminder or deadline.
    pub async fn rest(&self, table: &Table) -> Result<()> {
        self.reschedule(Task::Game(table.id), table.version, table.next_due(self.now())).await
    }

    async fn schedule_retry(&self, session: &mut Session, table: &Table) -> Result<()> {
        Ok(session.hasten(Task::Game(table.id), table.place.scope, table.version, self.now() + FIRST_RETRY).await?)
    }
}
