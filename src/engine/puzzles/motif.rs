//! The themes of a combination, which follow from its moves.

use crate::rules::{Move, Position, generator, spec::Priority};

/// With this many pieces or fewer, a position is an ending.
pub(crate) const ENDING_PIECES: usize = 8;

/// A kind of combination. Players know it as a puzzle's theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    /// The opponent must choose the larger of two captures.
    MajorityRule,
    /// An enemy king is captured.
    TrappedKing,
    /// A man is crowned.
    Breakthrough,
    /// One piece is given, and two are taken.
    TwoForOne,
    /// One capture takes three pieces or more.
    MultipleCapture,
    /// A king makes the last capture.
    KingShot,
    /// Two pieces or more are given.
    Sacrifice,
    /// Few pieces are left.
    Ending,
}

impl Motif {
    /// The one that says most about a combination comes first.
    pub const ALL: [Self; 8] = [
        Self::MajorityRule,
        Self::TrappedKing,
        Self::Breakthrough,
        Self::TwoForOne,
        Self::MultipleCapture,
        Self::KingShot,
        Self::Sacrifice,
        Self::Ending,
    ];

    /// It is stored, in buttons and in the database.
    pub const fn name(self) -> &'static str {
        match self {
            Self::MajorityRule => "majority-rule",
            Self::TrappedKing => "trapped-king",
            Self::Breakthrough => "crowning",
            Self::TwoForOne => "two-for-one",
            Self::MultipleCapture => "multiple-capture",
            Self::KingShot => "king-shot",
            Self::Sacrifice => "sacrifice",
            Self::Ending => "ending",
        }
    }

    /// The motif with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|motif| motif.name() == name)
    }

    /// The motifs of `line`, for the side that plays its first move from `start`.
    pub fn all_in(start: Position, line: &[Move]) -> Vec<Self> {
        let mut own = Vec::new();
        let mut replies = Vec::new();
        let mut position = start;
        for &played in line {
            let side = if position.turn == start.turn {
                &mut own
            } else {
                &mut replies
            };
            side.push((position, played));
            position = position.after(played);
        }
        let count = |(_, played): &(Position, Move)| played.captured().len();
        let taken: usize = own.iter().map(count).sum();
        let given: usize = replies.iter().map(count).sum();
        let has = |motif: &Self| match motif {
            Self::MajorityRule => replies
                .iter()
                .any(|&(before, played)| passes_over_a_shorter_capture(&before, played)),
            Self::TrappedKing => own
                .iter()
                .any(|(before, played)| played.captured & before.kings != 0),
            Self::Breakthrough => own.iter().any(|(_, played)| played.crowns()),
            Self::TwoForOne => (taken, given) == (2, 1),
            Self::MultipleCapture => own.iter().any(|capture| count(capture) >= 3),
            Self::KingShot => own.last().is_some_and(|(before, played)| {
                played.is_capture() && before.kings & played.from.bit() != 0
            }),
            Self::Sacrifice => given >= 2,
            Self::Ending => (start.own | start.enemy).count_ones() as usize <= ENDING_PIECES,
        };
        Self::ALL.into_iter().filter(has).collect()
    }
}

fn passes_over_a_shorter_capture(position: &Position, played: Move) -> bool {
    let is_shorter =
        |other: Move| other.is_capture() && other.captured().len() < played.captured().len();
    position.rules.0.priority.counts_pieces()
        && generator::routes(position, Priority::Free)
            .iter()
            .any(|route| is_shorter(route.whole))
}
