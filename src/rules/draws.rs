//! The move counts that end a game in a draw.

/// A rule that draws a game automatically.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawRule {
    /// Both sides have the same number of kings, and nothing is captured.
    EqualKings,
    /// Only kings move, and nothing is captured.
    KingMoves,
    /// An ending with few pieces is not won in time.
    Ending,
    /// The same position comes up too often.
    Repetition,
}

/// A draw count that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub(super) rule: DrawRule,
    pub(super) plies: u8,
    pub(super) limit: u8,
}

impl Countdown {
    /// The draw rule that this count belongs to.
    pub const fn rule(self) -> DrawRule {
        self.rule
    }

    /// The plies counted so far.
    pub const fn plies(self) -> u32 {
        self.plies as u32
    }

    /// The moves by each player that the rule allows.
    pub const fn limit(self) -> u32 {
        self.limit as u32
    }

    /// The plies left before the draw.
    pub const fn plies_left(self) -> u32 {
        (2 * self.limit()).saturating_sub(self.plies())
    }
}

/// One side's material.
#[derive(Clone, Copy)]
pub(super) struct Force {
    pub(super) pieces: u32,
    pub(super) kings: u32,
    pub(super) on_long_diagonal: bool,
    pub(super) is_to_move: bool,
}

impl Force {
    const fn is_lone_king(self) -> bool {
        self.pieces == 1 && self.kings == 1
    }
}

/// A test of the stronger side's material, then the weaker side's.
type Condition = fn(Force, Force) -> bool;

/// What restarts a count, beside a capture.
#[derive(Clone, Copy)]
pub(super) enum Restart {
    Nothing,
    Crowning,
    MoveOfMan,
}

/// A draw after `moves` moves by each player. The count begins when `starts` and `holds` are both
/// true, and runs for as long as `holds` stays true.
pub(crate) struct Count {
    pub(super) rule: DrawRule,
    pub(super) moves: u8,
    pub(super) holds: Condition,
    pub(super) starts: Condition,
    pub(super) restart: Restart,
    /// Whether it ends with the weaker side's last move, without waiting for a reply.
    pub(super) ends_on_weaker_move: bool,
}

const fn ending(moves: u8, holds: Condition) -> Count {
    Count {
        rule: DrawRule::Ending,
        moves,
        holds,
        starts: |_, _| true,
        restart: Restart::Nothing,
        ends_on_weaker_move: false,
    }
}

const fn king_moves(moves: u8) -> Count {
    Count {
        rule: DrawRule::KingMoves,
        restart: Restart::MoveOfMan,
        ..ending(moves, |a, b| a.kings + b.kings > 0)
    }
}

const fn unchanged_material(moves: u8, holds: Condition) -> Count {
    Count {
        restart: Restart::Crowning,
        ..ending(moves, holds)
    }
}

const fn three_against_king(strong: Force, weak: Force) -> bool {
    weak.is_lone_king() && strong.pieces == 3 && strong.kings > 0
}

const fn three_kings_against_king(strong: Force, weak: Force) -> bool {
    three_against_king(strong, weak) && strong.kings == 3
}

const TWO_AGAINST_KING: Count = ending(5, |strong, weak| {
    weak.is_lone_king() && strong.pieces <= 2 && strong.kings > 0
});
const KING_ON_LONG_DIAGONAL: Count = ending(5, |strong, weak| {
    three_against_king(strong, weak) && weak.on_long_diagonal
});

pub(super) const HOUSE: &[Count] = &[
    Count {
        rule: DrawRule::EqualKings,
        ..ending(10, |a, b| a.kings == b.kings && a.kings > 0)
    },
    king_moves(40),
];

pub(super) const FORTY_KING_MOVES: &[Count] = &[king_moves(40)];

pub(super) const BRAZILIAN: &[Count] = &[
    TWO_AGAINST_KING,
    KING_ON_LONG_DIAGONAL,
    ending(5, |a, b| [a.pieces, a.kings, b.pieces, b.kings] == [2; 4]),
    // Two kings against a king and a man. The count continues if that man is crowned.
    Count {
        starts: |_, weak| weak.kings == 1,
        ..ending(5, |a, b| {
            [a.pieces, a.kings, b.pieces] == [2; 3] && b.kings > 0
        })
    },
    king_moves(20),
];

pub(super) const INTERNATIONAL: &[Count] = &[
    TWO_AGAINST_KING,
    ending(16, three_against_king),
    king_moves(25),
];

pub(super) const RUSSIAN: &[Count] = &[
    TWO_AGAINST_KING,
    KING_ON_LONG_DIAGONAL,
    ending(15, |strong, weak| weak.is_lone_king() && strong.kings >= 3),
    unchanged_material(30, |a, b| {
        a.kings.min(b.kings) > 0 && matches!(a.pieces + b.pieces, 4 | 5)
    }),
    unchanged_material(60, |a, b| {
        a.kings.min(b.kings) > 0 && matches!(a.pieces + b.pieces, 6 | 7)
    }),
    king_moves(15),
];

pub(super) const PORTUGUESE: &[Count] = &[
    Count {
        starts: |strong, _| strong.on_long_diagonal,
        ..ending(12, three_kings_against_king)
    },
    king_moves(20),
];

pub(super) const POOL: &[Count] = &[
    Count {
        ends_on_weaker_move: true,
        ..ending(13, three_kings_against_king)
    },
    king_moves(30),
];

pub(super) const CZECH: &[Count] = &[
    TWO_AGAINST_KING,
    ending(5, |strong, weak| {
        three_kings_against_king(strong, weak) && weak.on_long_diagonal
    }),
    ending(15, three_kings_against_king),
    king_moves(15),
];

pub(super) const FRISIAN: &[Count] = &[
    ending(7, |strong, weak| {
        weak.is_lone_king() && [strong.pieces, strong.kings] == [2; 2]
    }),
    ending(2, |a, b| a.is_lone_king() && b.is_lone_king()),
    king_moves(40),
];
