//! The rule sets: one row of data each.

use std::{fmt, str::FromStr};

use super::{
    board::{Board, Reach, Square},
    draws::{self, Count},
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
    pub men_capture_backward: bool,
    pub men_capture_kings: bool,
    pub king: King,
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

const HOUSE: RuleSpec = RuleSpec {
    name: "damas",
    board: Board::EIGHT,
    rows_of_men: 3,
    first: Color::White,
    men_capture_backward: false,
    men_capture_kings: true,
    king: King::LandsBehind,
    priority: Priority::Free,
    crowning: Crowning::EndsTurn,
    lifts_at_once: true,
    repetitions: None,
    counts: draws::HOUSE,
    numeric: false,
    capture_sign: 'x',
    game_types: &[],
};

const BRAZILIAN: RuleSpec = RuleSpec {
    name: "brazilian",
    men_capture_backward: true,
    king: King::Flying,
    priority: Priority::MostPieces,
    crowning: Crowning::OnlyIfItStops,
    lifts_at_once: false,
    repetitions: Some(3),
    counts: draws::BRAZILIAN,
    game_types: &[26],
    ..HOUSE
};

const ENGLISH: RuleSpec = RuleSpec {
    name: "english",
    first: Color::Black,
    king: King::Short,
    lifts_at_once: false,
    repetitions: Some(3),
    counts: draws::FORTY_KING_MOVES,
    numeric: true,
    game_types: &[21],
    ..HOUSE
};

/// A rule set. Parse one from its [name](Self::name); the default is [`Rules::DAMAS`].
#[derive(Clone, Copy)]
pub struct Rules(pub(crate) &'static RuleSpec);

impl Rules {
    /// The house rules: 8×8, with kings that fly and land right behind their capture.
    pub const DAMAS: Self = Self(&HOUSE);
    /// The house rules with kings that move one square.
    pub const DAMAS_SHORT: Self = Self(&RuleSpec {
        name: "damas-short",
        king: King::Short,
        ..HOUSE
    });
    /// The house rules on 10×10, with 15 men each.
    pub const DAMAS_10: Self = Self(&RuleSpec {
        name: "damas-10",
        board: Board::TEN,
        ..HOUSE
    });
    /// The house rules on 10×10 with kings that move one square.
    pub const DAMAS_10_SHORT: Self = Self(&RuleSpec {
        name: "damas-10-short",
        board: Board::TEN,
        king: King::Short,
        ..HOUSE
    });
    /// Brazilian draughts.
    pub const BRAZILIAN: Self = Self(&BRAZILIAN);
    /// International draughts.
    pub const INTERNATIONAL: Self = Self(&RuleSpec {
        name: "international",
        board: Board::TEN,
        rows_of_men: 4,
        counts: draws::INTERNATIONAL,
        numeric: true,
        game_types: &[20],
        ..BRAZILIAN
    });
    /// English draughts, or American checkers.
    pub const ENGLISH: Self = Self(&ENGLISH);
    /// Russian draughts.
    pub const RUSSIAN: Self = Self(&RuleSpec {
        name: "russian",
        priority: Priority::Free,
        crowning: Crowning::GoesOnAsKing,
        counts: draws::RUSSIAN,
        capture_sign: ':',
        game_types: &[25],
        ..BRAZILIAN
    });
    /// Portuguese draughts, which Spanish draughts shares.
    pub const PORTUGUESE: Self = Self(&RuleSpec {
        name: "portuguese",
        board: Board::PORTUGUESE,
        first: Color::White,
        king: King::Flying,
        priority: Priority::MostPiecesThenKings,
        counts: draws::PORTUGUESE,
        game_types: &[28, 24],
        ..ENGLISH
    });
    /// Italian draughts.
    pub const ITALIAN: Self = Self(&RuleSpec {
        name: "italian",
        board: Board::ITALIAN,
        first: Color::White,
        men_capture_kings: false,
        priority: Priority::Italian,
        repetitions: Some(4),
        game_types: &[22],
        ..ENGLISH
    });

    /// Every rule set, the house rules first.
    pub const ALL: &'static [Self] = &[
        Self::DAMAS,
        Self::DAMAS_SHORT,
        Self::DAMAS_10,
        Self::DAMAS_10_SHORT,
        Self::BRAZILIAN,
        Self::INTERNATIONAL,
        Self::ENGLISH,
        Self::RUSSIAN,
        Self::PORTUGUESE,
        Self::ITALIAN,
    ];

    /// The name used in commands and files, such as `damas-10`.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The board that it is played on.
    pub const fn board(self) -> Board {
        self.0.board
    }

    /// The side that starts.
    pub const fn first_to_move(self) -> Color {
        self.0.first
    }

    /// Whether its players write squares as numbers.
    pub const fn is_numeric(self) -> bool {
        self.0.numeric
    }

    /// The name of `square` as its players write it.
    pub fn square_name(self, square: Square) -> String {
        if self.0.numeric {
            self.board().number(square).to_string()
        } else {
            self.board().algebraic(square)
        }
    }

    /// A key that sorts squares as their names would be listed.
    pub(crate) const fn reading_order(self, square: Square) -> (u8, u8) {
        if self.0.numeric {
            (self.board().number(square), 0)
        } else {
            self.board().coordinates(square)
        }
    }

    pub(crate) const fn has_flying_kings(self) -> bool {
        !matches!(self.0.king, King::Short)
    }

    pub(crate) const fn is_house(self) -> bool {
        self.0.game_types.is_empty()
    }

    pub(crate) const fn men_per_side(self) -> usize {
        (self.0.rows_of_men * self.0.board.size() / 2) as usize
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::DAMAS
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || self.name() == other.name()
    }
}

impl Eq for Rules {}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// No rule set has the given name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such rule set; choose from {}", Rules::ALL.iter().map(|rules| rules.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownRules;

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(name: &str) -> Result<Self, UnknownRules> {
        let name = name.trim().replace([' ', '_'], "-");
        Self::ALL
            .iter()
            .copied()
            .find(|rules| rules.name().eq_ignore_ascii_case(&name))
            .ok_or(UnknownRules)
    }
}
