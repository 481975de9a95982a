//! The rule sets: one row of data each.

use std::{fmt, str::FromStr};

use super::{
    board::{Board, Square},
    draws,
    piece::Color,
    spec::{Crowning, Goal, King, Priority, RuleSpec},
};

const HOUSE: RuleSpec = RuleSpec {
    name: "damas",
    board: Board::EIGHT,
    rows_of_men: 3,
    first: Color::White,
    goal: Goal::LastMove,
    must_capture: true,
    captures_orthogonally: false,
    men_capture_backward: false,
    men_capture_kings: true,
    king: King::LandsBehind,
    king_move_limit: None,
    priority: Priority::Free,
    crowning: Crowning::EndsTurn,
    lifts_at_once: true,
    repetitions: None,
    counts: draws::HOUSE,
    numeric: false,
    capture_sign: 'x',
    game_types: &[],
    aliases: &[],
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
    aliases: &["american"],
    ..HOUSE
};

const INTERNATIONAL: RuleSpec = RuleSpec {
    name: "international",
    board: Board::TEN,
    rows_of_men: 4,
    counts: draws::INTERNATIONAL,
    numeric: true,
    game_types: &[20],
    ..BRAZILIAN
};

const FRISIAN: RuleSpec = RuleSpec {
    name: "frisian",
    captures_orthogonally: true,
    king_move_limit: Some(3),
    priority: Priority::Value,
    repetitions: None,
    counts: draws::FRISIAN,
    game_types: &[40],
    ..INTERNATIONAL
};

/// A rule set. Parse one from its [name](Self::name); the default is [`Rules::DAMAS`].
///
/// ```
/// use damas::rules::Rules;
///
/// let rules: Rules = "international".parse()?;
/// assert_eq!(rules, Rules::INTERNATIONAL);
/// assert_eq!(rules.board().size(), 10);
/// # Ok::<(), damas::rules::UnknownRules>(())
/// ```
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
    pub const INTERNATIONAL: Self = Self(&INTERNATIONAL);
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
        aliases: &["spanish"],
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
        aliases: &[],
        ..ENGLISH
    });
    /// English draughts in which capturing is optional.
    pub const CASUAL: Self = Self(&RuleSpec {
        name: "casual",
        must_capture: false,
        game_types: &[],
        aliases: &[],
        ..ENGLISH
    });
    /// American pool checkers.
    pub const POOL: Self = Self(&RuleSpec {
        name: "pool",
        first: Color::Black,
        priority: Priority::Free,
        counts: draws::POOL,
        numeric: true,
        game_types: &[23],
        ..BRAZILIAN
    });
    /// Czech draughts.
    pub const CZECH: Self = Self(&RuleSpec {
        name: "czech",
        men_capture_backward: false,
        priority: Priority::KingFirst,
        crowning: Crowning::EndsTurn,
        counts: draws::CZECH,
        game_types: &[29],
        ..BRAZILIAN
    });
    /// Frisian draughts, in which pieces also capture along rows and files.
    pub const FRISIAN: Self = Self(&FRISIAN);
    /// Frisian draughts with five men each.
    pub const FRYSK: Self = Self(&RuleSpec {
        name: "frysk",
        rows_of_men: 1,
        aliases: &["frysk!"],
        game_types: &[97],
        ..FRISIAN
    });
    /// International draughts, won by the side that is left without a move.
    pub const ANTIDRAUGHTS: Self = Self(&RuleSpec {
        name: "antidraughts",
        goal: Goal::NoMove,
        counts: &[],
        game_types: &[98],
        ..INTERNATIONAL
    });
    /// International draughts, won by the first king.
    pub const BREAKTHROUGH: Self = Self(&RuleSpec {
        name: "breakthrough",
        goal: Goal::FirstKing,
        repetitions: None,
        counts: &[],
        game_types: &[96],
        aliases: &["brkthru"],
        ..INTERNATIONAL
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
        Self::CASUAL,
        Self::POOL,
        Self::CZECH,
        Self::FRISIAN,
        Self::FRYSK,
        Self::ANTIDRAUGHTS,
        Self::BREAKTHROUGH,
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
        self.0.lifts_at_once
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
        let name = name.trim().replace([' ', '_'], "-").to_lowercase();
        Self::ALL
            .iter()
            .copied()
            .find(|rules| rules.name() == name || rules.0.aliases.contains(&name.as_str()))
            .ok_or(UnknownRules)
    }
}
