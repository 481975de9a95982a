//! A game as one page shows it. The page holds no rules, so this has every legal move and every sentence.

use serde::Serialize;

use super::watchers::{Rematch, Watched};
use crate::{
    chat::{
        games::messages::{board, result},
        text,
    },
    club::Caller,
    i18n::Key,
    model::{Language, Match, Offer, PlayerId, Reason, Stage, Timestamp},
    rules::{ByColor, Color, Move, Position, Square, pdn::move_number},
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    revision: i64,
    language: &'static str,
    theme: &'static str,
    title: String,
    size: u8,
    is_numeric: bool,
    squares: Vec<SquareView>,
    /// The side that the page shows at the bottom at first.
    bottom: &'static str,
    turn: &'static str,
    /// Written as an array: White, then Black.
    players: ByColor<PlayerView>,
    moves: Vec<MoveView>,
    /// Every route of every move that this page may play now.
    legal: Vec<MoveView>,
    status: Vec<String>,
    buttons: Vec<PageButton>,
    has_review: bool,
    /// Whether the page may start games of its own.
    has_lobby: bool,
}

#[derive(Serialize)]
struct SquareView {
    name: String,
    file: u8,
    rank: u8,
    /// What stands there at the start.
    piece: Option<PieceView>,
}

#[derive(Serialize)]
struct PieceView {
    color: &'static str,
    king: bool,
}

#[derive(Serialize)]
struct PlayerView {
    name: String,
    clock: Option<ClockView>,
}

/// In milliseconds, from when the snapshot was made.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ClockView {
    left: u128,
    /// When it begins to run down, if it does.
    runs_after: Option<u128>,
}

#[derive(Serialize)]
pub struct MoveView {
    /// As in PDN: `3.` or `3...`.
    number: String,
    text: String,
    path: Vec<String>,
    captured: Vec<String>,
    crowns: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum PageButton {
    Cancel,
    Takeback,
    Draw,
    AcceptDraw,
    DeclineDraw,
    AcceptTakeback,
    DeclineTakeback,
    Resign,
    Rematch,
}

impl MoveView {
    /// A move at `ply` of `game`, along `path`.
    pub fn new(game: &Match, ply: usize, played: Move, path: &[Square]) -> Self {
        let name = |square| game.rules().square_name(square);
        Self {
            number: move_number(&game.start_position(), ply),
            text: game.position().write_path(path, played),
            path: path.iter().copied().map(name).collect(),
            captured: played.captured().map(name).collect(),
            crowns: played.crowns(),
        }
    }
}

impl Snapshot {
    pub fn new(watched: &Watched, caller: &Caller, has_lobby: bool, now: Timestamp) -> Self {
        let game = &watched.game;
        let language = caller.language;
        let position = game.position();
        let own: Vec<PlayerId> = caller.seats(game).iter().map(|player| player.id).collect();
        let viewer = game.color_of(caller.player.id).filter(|_| own.len() == 1);
        let owner = game.players().find(|player| player.id == caller.player.id);
        let preferences = owner.map(|owner| owner.preferences).unwrap_or_default();
        let plies = game
            .history
            .positions()
            .iter()
            .zip(game.history.moves())
            .enumerate();
        let may_move = game.is_running() && own.contains(&game.player(position.turn()).id);
        let legal = if may_move {
            position.routes()
        } else {
            Vec::new()
        };
        Self {
            revision: game.revision,
            language: language.code(),
            theme: preferences.theme.name(),
            title: format!(
                "{} · {}",
                text::rules_name(game.rules(), language),
                text::clock_name(game.terms.clock, language)
            ),
            size: game.rules().board().size(),
            is_numeric: game.rules().is_numeric(),
            squares: squares(&game.start_position()),
            bottom: text::color_key(
                viewer.map_or(game.rules().first_to_move(), |own| preferences.bottom(own)),
            ),
            turn: text::color_key(position.turn()),
            players: ByColor::from_fn(|color| PlayerView {
                name: text::plain_name(game.player(color), language),
                clock: clock(game, color, now),
            }),
            moves: plies
                .map(|(ply, (before, &played))| {
                    MoveView::new(game, ply, played, &before.path(played))
                })
                .collect(),
            legal: legal
                .iter()
                .map(|route| {
                    MoveView::new(game, game.history.moves().len(), route.whole, &route.path)
                })
                .collect(),
            status: status(watched, language, &own)
                .iter()
                .map(|line| text::strip_markup(line))
                .collect(),
            buttons: buttons(watched, &own),
            has_review: game.has_ended() && !game.history.moves().is_empty(),
            has_lobby,
        }
    }
}

fn squares(start: &Position) -> Vec<SquareView> {
    let board = start.rules().board();
    let view = |square| {
        let (file, rank) = board.coordinates(square);
        let piece = start.piece_at(square).map(|piece| PieceView {
            color: text::color_key(piece.color()),
            king: piece.is_king(),
        });
        SquareView {
            name: start.rules().square_name(square),
            file,
            rank,
            piece,
        }
    };
    board.squares().map(view).collect()
}

fn clock(game: &Match, color: Color, now: Timestamp) -> Option<ClockView> {
    let left = game.time_left(color)?;
    let is_to_move = color == game.position().turn();
    let has_run_out = is_to_move
        && game
            .ending()
            .is_some_and(|ending| ending.reason == Reason::Timeout);
    Some(
        match game
            .turn()
            .filter(|_| is_to_move && game.clock_is_running())
        {
            Some(turn) => ClockView {
                left: left.saturating_sub(now.since(turn.started_at)).as_millis(),
                runs_after: Some(turn.started_at.since(now).as_millis()),
            },
            None => ClockView {
                left: if has_run_out { 0 } else { left.as_millis() },
                runs_after: None,
            },
        },
    )
}

fn status(
    Watched { game, rematch }: &Watched,
    language: Language,
    own: &[PlayerId],
) -> Vec<String> {
    let name = |color| text::name(game.player(color), language);
    let turn = game.position().turn();
    let mut lines = Vec::new();
    match game.stage {
        Stage::Proposed => lines.push(say!(language, "refusal-rematch-waiting")),
        Stage::Closed(ending) => {
            let guest = game
                .guest
                .as_ref()
                .map(|guest| text::name(guest, language))
                .unwrap_or_default();
            let key = Key::built(format!("challenge-{}", <&str>::from(ending.reason)));
            lines.push(say!(
                language,
                key,
                host = text::name(&game.host, language),
                guest = guest
            ));
        }
        Stage::Running { .. } => {
            if let Some((offer, by)) = game.offers.open() {
                lines.push(say!(
                    language,
                    board::offer_key(game, offer),
                    name = name(!by),
                    by = name(by)
                ));
            }
            let key = if game.is_computers_turn() {
                key!("board-thinking")
            } else if own.contains(&game.player(turn).id) {
                board::turn_key(game)
            } else {
                key!("page-their-turn")
            };
            lines.push(say!(
                language,
                key,
                name = name(turn),
                color = text::color_key(turn)
            ));
            lines.extend(board::counts(game, language));
        }
        Stage::Over { ending, .. } => {
            lines.push(result::sentence(game, ending, language));
            lines.extend(result::rating_line(game, language));
            match *rematch {
                Rematch::NotAsked => {}
                Rematch::AskedBy(player) => lines.extend(
                    game.color_of(player)
                        .map(|color| say!(language, "page-rematch-asked", name = name(color))),
                ),
                Rematch::Started => lines.push(say!(language, "page-rematch-started")),
            }
        }
    }
    lines
}

/// Only those that would not be refused.
fn buttons(Watched { game, rematch }: &Watched, own: &[PlayerId]) -> Vec<PageButton> {
    let is_own = |color| own.contains(&game.player(color).id);
    let mut buttons = Vec::new();
    match game.stage {
        _ if own.is_empty() => {}
        Stage::Proposed => {
            buttons.extend(own.contains(&game.host.id).then_some(PageButton::Cancel))
        }
        Stage::Closed(_) => {}
        Stage::Running { .. } => {
            match game.offers.open() {
                Some((_, by)) if !is_own(!by) => {}
                Some((Offer::Draw, _)) => {
                    buttons.extend([PageButton::AcceptDraw, PageButton::DeclineDraw])
                }
                Some((Offer::Takeback, _)) => {
                    buttons.extend([PageButton::AcceptTakeback, PageButton::DeclineTakeback])
                }
                None => {
                    let can_take_back =
                        |color| is_own(color) && game.plies_to_take_back(color).is_some();
                    buttons.extend(
                        Color::ALL
                            .into_iter()
                            .any(can_take_back)
                            .then_some(PageButton::Takeback),
                    );
                    buttons.push(PageButton::Draw);
                }
            }
            buttons.push(PageButton::Resign);
        }
        Stage::Over { .. } => {
            let is_open = match rematch {
                Rematch::NotAsked => game.terms.tournament.is_none(),
                Rematch::AskedBy(player) => !own.contains(player),
                Rematch::Started => false,
            };
            buttons.extend(is_open.then_some(PageButton::Rematch));
        }
    }
    buttons
}
