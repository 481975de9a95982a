//! Which message shows each table.

use super::{Result, Session, table_row::read_board};
use crate::model::{GameId, LiveBoard, Posted};

impl Session {
    pub async fn drop_board(&mut self, game: GameId) -> Result<()> {
        self.run(sql!("DELETE FROM boards WHERE game_id = $1", game.0)).await.map(drop)
    }

    /// Makes `new` the live board unless a later one is, and returns the message that is now spare.
    /// `old` is the board as it was last read, which nearly always still holds.
    pub async fn swap_board(
        &mut self,
        game: GameId,
        mut old: Option<LiveBoard>,
        new: LiveBoard,
    ) -> Result<Option<Posted>> {
        loop {
            let is_same_message = old.as_ref().is_some_and(|old| old.posted.message == new.posted.message);
            if old.as_ref().is_some_and(|old| old.version > new.version) && !is_same_message {
                return Ok(Some(new.posted));
            }
            let replace = sql!(
                "INSERT INTO boards (game_id, version, revision, channel_id, message_id, grant_secret, grant_until)
                VALUES ($1, $2, $3, $4, $5, $6, $7)
                ON CONFLICT (game_id) DO UPDATE SET version = $2, revision = $3, channel_id = $4, message_id = $5,
                    grant_secret = $6, grant_until = $7
                WHERE boards.message_id = $8 AND boards.version = $9",
                game.0,
                new.version,
                new.revision,
                new.posted.channel.0,
                new.posted.message.0,
                new.posted.grant.as_ref().map(|grant| grant.secret.as_str()),
                new.posted.grant.as_ref().map(|grant| grant.until.0),
                old.as_ref().map(|old| old.posted.message.0),
                old.as_ref().map(|old| old.version),
            );
            if self.run(replace).await? {
                return Ok(old.filter(|_| !is_same_message).map(|old| old.posted));
            }
            let current = "SELECT version AS board_version, revision AS board_revision, channel_id AS board_channel_id,
                message_id, grant_secret, grant_until FROM boards WHERE game_id = $1";
            old = self.first(sql!(current, game.0), read_board).await?;
        }
    }
}
