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
    /// Most pieces, then by a king, then most kings, then the earliest king.
    Italian,
    /// Any capture by a king, and a man's only if there is none.
    KingFirst,
    /// The highest value, where a king is worth just under two men, then by a king.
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
    /// The plain moves that one king may make running, while its side has men.
    pub king_move_limit: Option<u8>,
    pub priority: Priority,
    pub crowning: Crowning,
    /// Whether a piece leaves as it is jumped, rather than when the move ends.
    pub lifts_at_once: bool,
    pub repetitions: Option<usize>,
    pub counts: &'static [Count],
    pub numeric: bool,
    pub capture_sign: char,
    /// The PDN `GameType`s that name this set. The first is written.
    pub game_types: &'static [u8],
    /// Other names for it, in lower case and with hyphens for spaces.
    pub aliases: &'static [&'static str],
}

impl RuleSpec {
    /// For each of `Direction::ALL`, every bit if a man may capture that way, else none.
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
