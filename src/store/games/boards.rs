//! Where each game is shown. Only the game's publisher writes these, so they need no version.

use crate::{
    model::{
        ChannelId, GameId, InteractionToken, LiveBoard, Match, MessageId, Notice, Posted, Timestamp,
    },
    store::{
        changes::Changed,
        columns::{Json, row, to_json},
        error::Result,
        session::Session,
    },
};

/// The prefix of a stored token whose message is the interaction's original response.
const ORIGINAL_MARK: char = '@';

row! {
    pub(super) struct BoardRow {
        board_version: i64,
        board_revision: i64,
        board_channel_id: ChannelId,
        message_id: MessageId,
        grant_secret: Option<String>,
        grant_until: Option<Timestamp>,
        notice: Option<Json<Notice>>,
    }
}

impl From<BoardRow> for LiveBoard {
    fn from(row: BoardRow) -> Self {
        let token = row
            .grant_secret
            .zip(row.grant_until)
            .map(|(secret, until)| InteractionToken {
                is_original: secret.starts_with(ORIGINAL_MARK),
                secret: secret.trim_start_matches(ORIGINAL_MARK).to_owned(),
                until,
            });
        let message = Some(row.message_id).filter(|message| message.0 != 0);
        Self {
            posted: Posted {
                channel: row.board_channel_id,
                message,
                token,
            },
            version: row.board_version,
            revision: row.board_revision,
            notice: row.notice.map(|notice| notice.0),
        }
    }
}

fn stored_secret(token: &InteractionToken) -> String {
    if token.is_original {
        format!("{ORIGINAL_MARK}{}", token.secret)
    } else {
        token.secret.clone()
    }
}

impl Session {
    pub async fn drop_board(&mut self, game: GameId) -> Result<()> {
        self.run(sql!("DELETE FROM boards WHERE game_id = $1", game.0))
            .await
            .map(drop)
    }

    /// Whether a game and its live board are stored as they are here, with nothing left to delete.
    pub async fn is_unchanged(&mut self, game: &Match) -> Result<bool> {
        let Some(board) = game.board_here().filter(|_| game.leftovers.is_empty()) else {
            return Ok(false);
        };
        let query = sql!(
            "SELECT COUNT(*) FROM games g JOIN boards b ON b.game_id = g.id
            WHERE g.id = $1 AND g.version = $2 AND g.channel_id = $3 AND g.leftovers IS NULL AND b.version = $4 AND b.message_id = $5",
            game.id.0,
            game.version,
            game.place.channel.0,
            board.version,
            board.posted.message.map(|message| message.0),
        );
        Ok(self.count(query).await? == 1)
    }

    /// Changes what the players are taken to have been notified of, so that they are notified again.
    pub async fn replace_notice(&mut self, game: GameId, notice: Notice) -> Result<()> {
        let query = "UPDATE boards SET notice = $2 WHERE game_id = $1";
        self.run(sql!(query, game.0, to_json(&notice)?))
            .await
            .map(drop)
    }

    pub async fn save_board(&mut self, game: GameId, board: &LiveBoard) -> Result<()> {
        let token = board.posted.token.as_ref();
        let query = sql!(
            "INSERT INTO boards (game_id, version, revision, channel_id, message_id, grant_secret, grant_until, notice)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
            ON CONFLICT (game_id) DO UPDATE SET version = $2, revision = $3, channel_id = $4, message_id = $5,
                grant_secret = $6, grant_until = $7, notice = $8",
            game.0,
            board.version,
            board.revision,
            board.posted.channel.0,
            board.posted.message.map_or(0, |message| message.0),
            token.map(stored_secret),
            token.map(|token| token.until.0),
            board.notice.as_ref().map(to_json).transpose()?,
        );
        self.run(query).await.map(drop)
    }

    /// Starts the clock of the turn at `revision`, unless that turn is over.
    pub async fn start_turn(&mut self, game: GameId, revision: i64, at: Timestamp) -> Result<()> {
        let query = "UPDATE games SET turn_started_at = $3 WHERE id = $1 AND revision = $2";
        self.change(Changed::Game(game), sql!(query, game.0, revision, at.0))
            .await
            .map(drop)
    }

    pub async fn save_leftovers(&mut self, game: &Match) -> Result<()> {
        let leftovers = (!game.leftovers.is_empty())
            .then(|| to_json(&game.leftovers))
            .transpose()?;
        self.change(
            Changed::Game(game.id),
            sql!(
                "UPDATE games SET leftovers = $2 WHERE id = $1",
                game.id.0,
                leftovers
            ),
        )
        .await
        .map(drop)
    }

    pub async fn save_channel(&mut self, game: &Match) -> Result<()> {
        let query = sql!(
            "UPDATE games SET channel_id = $2, parent_channel_id = $3, wants_thread = $4, can_post = $5 WHERE id = $1",
            game.id.0,
            game.place.channel.0,
            game.parent_channel.map(|channel| channel.0),
            i64::from(game.terms.thread),
            i64::from(game.place.can_post),
        );
        self.change(Changed::Game(game.id), query).await.map(drop)
    }
}
