//! The ways in which rule sets differ.

use super::{
    board::{Board, Reach},
    draws::Count,
    piece::Color,
};

/// How far a king goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum King {
    Short,
    /// Flies, but lands right behind what it captures.
    LandsBehind,
    Flying,
}

impl King {
    #[inline]
    pub fn reach(self) -> Reach {
        if self == Self::Short {
            Reach::OneSquare
        } else {
            Reach::Any
        }
    }

    /// How far behind a captured piece it may land.
    #[inline]
    pub fn landing_reach(self) -> Reach {
        if self == Self::Flying {
            Reach::Any
        } else {
            Reach::OneSquare
        }
    }
}

/// Which captures may be chosen when there are several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    Free,
    MostPieces,
    MostPiecesThenKings,
    /// Prefers the most pieces, then a capture made by a king, then the most kings taken, then the
    /// capture that takes a king soonest.
    Italian,
    /// Any capture made by a king. A man may capture only if no king can.
    KingFirst,
    /// Prefers the highest value, then a capture made by a king. A king is worth just under two
    /// men.
    Value,
}

impl Priority {
    /// Whether a longer capture by a man outranks a shorter one.
    #[inline]
    pub fn counts_pieces(self) -> bool {
        !matches!(self, Self::Free | Self::KingFirst)
    }
}

/// How a game is won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// By leaving the opponent without a move.
    LastMove,
    /// By being left without a move.
    NoMove,
    /// As `LastMove`, or sooner by making a king.
    FirstKing,
}

/// What happens to a man that reaches the last row in a capture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crowning {
    EndsTurn,
    OnlyIfItStops,
    GoesOnAsKing,
}

pub(crate) struct RuleSpec {
    pub name: &'static str,
    pub board: Board,
    pub rows_of_men: u8,
    pub first: Color,
    pub goal: Goal,
    pub must_capture: bool,
    /// Whether pieces also capture along rows and files.
    pub captures_orthogonally: bool,
    pub men_capture_backward: bool,
    pub men_capture_kings: bool,
    pub king: King,
    /// The most non-capturing moves in a row by one king, while its side has men.
    pub king_move_limit: Option<u8>,
    pub priority: Priority,
    pub crowning: Crowning,
    /// Whether a captured piece is removed as soon as it is jumped, not when the move ends.
    pub lifts_at_once: bool,
    pub repetitions: Option<usize>,
    pub counts: &'static [Count],
    pub numeric: bool,
    pub capture_sign: char,
    /// The PDN `GameType` numbers that are read as this set. Output uses the first.
    pub game_types: &'static [u8],
    /// Other names for it, in lower case and with hyphens for spaces.
    pub aliases: &'static [&'static str],
}

impl RuleSpec {
    /// A mask for each of `Direction::ALL`: all ones if a man may capture that way, else zero.
    #[inline]
    pub fn jump_directions(&self, color: Color) -> [u64; 4] {
        let mask = |side| {
            if self.men_capture_backward | (color == side) {
                u64::MAX
            } else {
                0
            }
        };
        let up = mask(Color::White);
        let down = mask(Color::Black);
        [up, up, down, down]
    }
}
