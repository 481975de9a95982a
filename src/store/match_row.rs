//! A game, to and from its row.

use std::{fmt::Write, time::Duration};

use sqlx::any::AnyRow;

use super::{
    Result, StoreError,
    boards::ORIGINAL_MARK,
    columns::{Columns, PlayerColumns},
};
use crate::{
    model::{
        ChannelId, Ending, GameId, InteractionToken, LiveBoard, Match, MessageId, MoveTime, Place, Posted, Terms,
        Timestamp, TournamentId,
    },
    rules::{Game, Notation, Position},
};

/// A query for games, with their players and live boards, that ends in `$rest`.
macro_rules! select_matches {
    ($rest:literal) => {
        concat!(
            "SELECT g.*,
                h.name AS host_name, h.theme AS host_theme, h.turns_board AS host_turns, h.pings AS host_pings,
                v.name AS guest_name, v.theme AS guest_theme, v.turns_board AS guest_turns, v.pings AS guest_pings,
                b.version AS board_version, b.revision AS board_revision, b.channel_id AS board_channel_id,
                b.message_id, b.grant_secret, b.grant_until, b.notice,
                hn.nickname AS host_nickname, vn.nickname AS guest_nickname
            FROM games g
            JOIN players h ON h.id = g.host_id
            LEFT JOIN players v ON v.id = g.guest_id
            LEFT JOIN nicknames hn ON hn.player_id = g.host_id AND hn.scope = g.scope
            LEFT JOIN nicknames vn ON vn.player_id = g.guest_id AND vn.scope = g.scope
            LEFT JOIN boards b ON b.game_id = g.id ",
            $rest
        )
    };
}
pub(super) use select_matches;

const HOST: PlayerColumns = ["host_id", "host_name", "host_nickname", "host_theme", "host_turns", "host_pings"];
const GUEST: PlayerColumns = ["guest_id", "guest_name", "guest_nickname", "guest_theme", "guest_turns", "guest_pings"];

/// A row that cannot be read is logged and left out, so that it harms no other game.
pub(super) fn read_or_skip(row: &AnyRow) -> Result<Option<Match>> {
    let game = row.number("id")?;
    Ok(read(row).inspect_err(|error| tracing::error!(game, %error, "skipping a game")).ok())
}

fn read(row: &AnyRow) -> Result<Match> {
    let created_at = Timestamp(row.number("created_at")?);
    let start = Position::from_fen(row.parsed("rules")?, &row.text("start_fen")?);
    let start = start.map_err(|_| StoreError::Unreadable("start_fen"))?;
    let (game, move_times) =
        read_moves(start, created_at, &row.text("moves")?).ok_or(StoreError::Unreadable("moves"))?;
    let ending = match row.maybe_number("ended_at")? {
        Some(at) => {
            Some(Ending { reason: row.parsed("reason")?, winner: row.maybe_color("winner")?, at: Timestamp(at) })
        }
        None => None,
    };
    Ok(Match {
        id: GameId(row.number("id")?),
        version: row.number("version")?,
        revision: row.number("revision")?,
        place: Place {
            scope: row.scope()?,
            channel: ChannelId(row.number("channel_id")?),
            can_post: row.flag("can_post")?,
        },
        parent_channel: row.maybe_number("parent_channel_id")?.map(ChannelId),
        language: row.parsed("language")?,
        terms: Terms {
            color: row.maybe_parsed("color_wish")?,
            clock: row.maybe_parsed("clock")?,
            rated: row.flag("rated")?,
            thread: row.flag("wants_thread")?,
            rematch_of: row.maybe_number("rematch_of")?.map(GameId),
            tournament: row.maybe_number("tournament_id")?.map(TournamentId),
        },
        host: row.player(HOST)?,
        guest: row.maybe_number("guest_id")?.map(|_| row.player(GUEST)).transpose()?,
        host_color: row.maybe_color("host_color")?.ok_or(StoreError::Unreadable("host_color"))?,
        history: game,
        move_times,
        offers: row.json("offers")?,
        created_at,
        started_at: row.maybe_number("started_at")?.map(Timestamp),
        turn_started_at: Timestamp(row.number("turn_started_at")?),
        reminded: row.flag("reminded")?,
        ending,
        rating_changes: row.json("rating_changes")?,
        board: row.maybe_number("message_id")?.map(|_| read_board(row)).transpose()?,
        leftovers: row.json::<Option<_>>("leftovers")?.unwrap_or_default(),
    })
}

fn read_board(row: &AnyRow) -> Result<LiveBoard> {
    let token = row.maybe_text("grant_secret")?.zip(row.maybe_number("grant_until")?);
    let posted = Posted {
        channel: ChannelId(row.number("board_channel_id")?),
        message: Some(row.number("message_id")?).filter(|&id| id != 0).map(MessageId),
        token: token.map(|(secret, until)| InteractionToken {
            is_original: secret.starts_with(ORIGINAL_MARK),
            secret: secret.trim_start_matches(ORIGINAL_MARK).to_owned(),
            until: Timestamp(until),
        }),
    };
    Ok(LiveBoard {
        posted,
        version: row.number("board_version")?,
        revision: row.number("board_revision")?,
        notice: row.json("notice")?,
    })
}

fn read_moves(start: Position, created_at: Timestamp, text: &str) -> Option<(Game, Vec<MoveTime>)> {
    let (mut game, mut move_times) = (Game::new(start), Vec::new());
    for entry in text.split_whitespace() {
        let mut fields = entry.split(',');
        game.push(fields.next()?.parse::<Notation>().ok()?.resolve(game.position()).ok()?);
        let mut millis = || fields.next()?.parse().ok().map(Duration::from_millis);
        move_times.push(MoveTime { at: created_at + millis()?, spent: millis()? });
    }
    Some((game, move_times))
}

pub(super) fn write_moves(game: &Match) -> String {
    let mut text = String::new();
    for ((before, &played), stamp) in game.history.positions().iter().zip(game.history.moves()).zip(&game.move_times) {
        let (gap, at) = (if text.is_empty() { "" } else { " " }, stamp.at.since(game.created_at).as_millis());
        let _ = write!(text, "{gap}{},{at},{}", before.write(played), stamp.spent.as_millis());
    }
    text
}
