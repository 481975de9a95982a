//! A game, to and from its row.

use std::time::Duration;

use sqlx::any::AnyRow;

use super::boards::BoardRow;
use crate::{
    model::{
        Attention, ChannelId, ColorWish, Ending, GameId, Language, Leftover, Match, MessageId,
        MoveTime, Offers, Place, Player, PlayerId, Preferences, RatingChange, Reason, Scope,
        Series, Stage, Terms, TimeControl, Timestamp, TournamentId, Turn,
    },
    picture::Theme,
    rules::{ByColor, Color, Game, Notation, Position, Rules},
    store::{
        columns::{FromRow, Json, read, row},
        error::{Result, StoreError},
    },
};

/// A query for games, with their players and live boards, that ends in `$rest`.
macro_rules! select_matches {
    ($rest:expr) => {
        concat!(
            "SELECT g.*,
                h.name AS host_name, h.theme AS host_theme, h.turns_board AS host_turns, h.pings AS host_pings,
                v.name AS guest_name, v.theme AS guest_theme, v.turns_board AS guest_turns, v.pings AS guest_pings,
                    h.confirms_resign AS host_confirms, v.confirms_resign AS guest_confirms,
                    b.version AS board_version, b.revision AS board_revision, b.channel_id AS board_channel_id,
                b.message_id, b.grant_secret, b.grant_until,
                hn.nickname AS host_nickname, vn.nickname AS guest_nickname,
                (SELECT MIN(s.alive_at) FROM shards s WHERE s.is_down = 1
                    AND s.shard = CASE WHEN g.scope > 0 THEN (g.scope >> 22) % NULLIF(s.total, 0) ELSE 0 END) AS outage_since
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

row! {
    struct GameRow {
        id: GameId,
        version: i64,
        revision: i64,
        scope: Scope,
        channel_id: ChannelId,
        parent_channel_id: Option<ChannelId>,
        can_post: bool,
        language: Language,
        rules: Rules,
        start_fen: String,
        moves: String,
        color_wish: Option<ColorWish>,
        clock: Option<TimeControl>,
        rated: bool,
        wants_thread: bool,
        rematch_of: Option<GameId>,
        tournament_id: Option<TournamentId>,
        arena_table: Option<usize>,
        series: Option<Json<Series>>,
        has_drawn_opening: bool,
        opening_seed: Option<i64>,
        opening_plies: usize,
        guest_id: Option<PlayerId>,
        host_color: Color,
        offers: Json<Offers>,
        created_at: Timestamp,
        unconfirmed_side: Option<Color>,
        outage_since: Option<Timestamp>,
        message_id: Option<MessageId>,
        leftovers: Option<Json<Vec<Leftover>>>,
    }
}

row! {
    struct AttentionRow {
        host_notice: i64,
        host_notice_due: Timestamp,
        host_told: i64,
        host_on_web_until: Timestamp,
        guest_notice: i64,
        guest_notice_due: Timestamp,
        guest_told: i64,
        guest_on_web_until: Timestamp,
    }
}

row! {
    struct StageRow {
        started_at: Option<Timestamp>,
        turn_started_at: Timestamp,
        waiting_since: Option<Timestamp>,
        reminded: bool,
        ended_at: Option<Timestamp>,
        reason: Option<Reason>,
        winner: Option<Color>,
        rating_changes: Option<Json<ByColor<RatingChange>>>,
    }
}

row! {
    struct HostRow {
        host_id: PlayerId,
        host_name: String,
        host_nickname: Option<String>,
        host_theme: Theme,
        host_turns: bool,
        host_pings: bool,
        host_confirms: bool,
    }
}

row! {
    struct GuestRow {
        guest_id: PlayerId,
        guest_name: String,
        guest_nickname: Option<String>,
        guest_theme: Theme,
        guest_turns: bool,
        guest_pings: bool,
        guest_confirms: bool,
    }
}

/// A match that cannot be read is logged and left out, so that it harms no other.
impl FromRow for Option<Match> {
    fn from_row(row: &AnyRow) -> Result<Self> {
        let game: i64 = read(row, "id")?;
        Ok(read_match(row)
            .inspect_err(|error| tracing::error!(game, %error, "skipping a game"))
            .ok())
    }
}

fn read_match(row: &AnyRow) -> Result<Match> {
    let game = GameRow::from_row(row)?;
    let start = Position::from_fen(game.rules, &game.start_fen)
        .map_err(|_| StoreError::Unreadable("start_fen"))?;
    let (history, move_times) =
        read_moves(start, game.created_at, &game.moves).ok_or(StoreError::Unreadable("moves"))?;
    let guest = game.guest_id.map(|_| GuestRow::from_row(row)).transpose()?;
    let board = game
        .message_id
        .map(|_| BoardRow::from_row(row))
        .transpose()?;
    Ok(Match {
        id: game.id,
        version: game.version,
        revision: game.revision,
        stage: StageRow::from_row(row)?.into_stage()?,
        place: Place {
            scope: game.scope,
            channel: game.channel_id,
            can_post: game.can_post,
        },
        parent_channel: game.parent_channel_id,
        language: game.language,
        terms: Terms {
            color: game.color_wish,
            clock: game.clock,
            rated: game.rated,
            thread: game.wants_thread,
            rematch_of: game.rematch_of,
            tournament: game.tournament_id,
            table: game.arena_table,
            series: game.series.map(|series| series.0),
            has_drawn_opening: game.has_drawn_opening,
            opening_seed: game.opening_seed,
        },
        host: HostRow::from_row(row)?.into(),
        guest: guest.map(Player::from),
        host_color: game.host_color,
        history,
        move_times,
        opening_plies: game.opening_plies,
        offers: game.offers.0,
        created_at: game.created_at,
        attention: AttentionRow::from_row(row)?.into(),
        unconfirmed_side: game.unconfirmed_side,
        outage_since: game.outage_since,
        board: board.map(Into::into),
        leftovers: game
            .leftovers
            .map(|leftovers| leftovers.0)
            .unwrap_or_default(),
    })
}

impl StageRow {
    fn into_stage(self) -> Result<Stage> {
        let ending = match self.ended_at {
            Some(at) => Some(Ending {
                reason: self.reason.ok_or(StoreError::Unreadable("reason"))?,
                winner: self.winner,
                at,
            }),
            None => None,
        };
        Ok(match (self.started_at, ending) {
            (None, None) => Stage::Proposed,
            (None, Some(ending)) => Stage::Closed(ending),
            (Some(started_at), None) => Stage::Running {
                started_at,
                turn: Turn {
                    started_at: self.turn_started_at,
                    waiting_since: self.waiting_since,
                    reminded: self.reminded,
                },
            },
            (Some(started_at), Some(ending)) => Stage::Over {
                started_at,
                ending,
                rating_changes: self.rating_changes.map(|changes| changes.0),
            },
        })
    }
}

impl From<AttentionRow> for [Attention; 2] {
    fn from(row: AttentionRow) -> Self {
        let host = Attention {
            notice: row.host_notice,
            notice_due: row.host_notice_due,
            told: row.host_told,
            on_web_until: row.host_on_web_until,
        };
        let guest = Attention {
            notice: row.guest_notice,
            notice_due: row.guest_notice_due,
            told: row.guest_told,
            on_web_until: row.guest_on_web_until,
        };
        [host, guest]
    }
}

impl From<HostRow> for Player {
    fn from(row: HostRow) -> Self {
        let preferences = Preferences {
            theme: row.host_theme,
            turns_board: row.host_turns,
            pings: row.host_pings,
            confirms_resign: row.host_confirms,
        };
        Self {
            id: row.host_id,
            name: row.host_name,
            nickname: row.host_nickname,
            preferences,
        }
    }
}

impl From<GuestRow> for Player {
    fn from(row: GuestRow) -> Self {
        let preferences = Preferences {
            theme: row.guest_theme,
            turns_board: row.guest_turns,
            pings: row.guest_pings,
            confirms_resign: row.guest_confirms,
        };
        Self {
            id: row.guest_id,
            name: row.guest_name,
            nickname: row.guest_nickname,
            preferences,
        }
    }
}

fn read_moves(start: Position, created_at: Timestamp, text: &str) -> Option<(Game, Vec<MoveTime>)> {
    let mut game = Game::new(start);
    let mut move_times = Vec::new();
    for entry in text.split_whitespace() {
        let mut fields = entry.split(',');
        game.push(
            fields
                .next()?
                .parse::<Notation>()
                .ok()?
                .resolve(game.position())
                .ok()?,
        );
        let mut millis = || fields.next()?.parse().ok().map(Duration::from_millis);
        move_times.push(MoveTime {
            at: created_at + millis()?,
            spent: millis()?,
        });
    }
    Some((game, move_times))
}

pub(super) fn write_moves(game: &Match) -> String {
    let plies = game.history.positions().iter().zip(game.history.moves());
    let entries = plies
        .zip(&game.move_times)
        .map(|((before, &played), time)| {
            let at = time.at.since(game.created_at);
            format!(
                "{},{},{}",
                before.write(played),
                at.as_millis(),
                time.spent.as_millis()
            )
        });
    entries.collect::<Vec<_>>().join(" ")
}
