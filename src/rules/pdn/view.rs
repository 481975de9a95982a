//! Files that orient the board differently from the rule set.

use std::borrow::Cow;

use crate::rules::{
    board::Label, fen::FenError, notation::Notation, piece::Color, position::Position, sets::Rules,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    Usual,
    /// For rules in which Black starts: the file calls the first player White, and seats them at
    /// a1.
    Turned,
    /// For boards on which h1 is dark: the file has a1 dark instead.
    Mirrored,
}

impl View {
    /// The other orientation that files use for `rules`, if there is one.
    pub fn other_than_usual(rules: Rules, is_algebraic: bool) -> Option<Self> {
        if rules.first_to_move() == Color::Black {
            return Some(Self::Turned);
        }
        // Mirroring changes the names of squares, and not their numbers.
        let is_a1_light = rules.board().square_at(0, 0).is_none();
        (is_algebraic && is_a1_light).then_some(Self::Mirrored)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Usual => "as usual",
            Self::Turned => "turned around",
            Self::Mirrored => "mirrored",
        }
    }

    /// The move as the usual view names it. The other views are of 8×8 boards.
    pub fn notation(self, written: &Notation) -> Cow<'_, Notation> {
        if self == Self::Usual {
            return Cow::Borrowed(written);
        }
        let opposite = |file: char| match file {
            'a'..='h' => char::from(b'h' - (file as u8 - b'a')),
            _ => file,
        };
        let label = |&label: &Label| match (self, label) {
            (Self::Turned, Label::Number(number @ 1..=32)) => Label::Number(33 - number),
            (
                Self::Turned,
                Label::Algebraic {
                    file,
                    rank: rank @ 1..=8,
                },
            ) => Label::Algebraic {
                file: opposite(file),
                rank: 9 - rank,
            },
            (Self::Mirrored, Label::Algebraic { file, rank }) => Label::Algebraic {
                file: opposite(file),
                rank,
            },
            _ => label,
        };
        Cow::Owned(Notation {
            file: written.file.map(opposite),
            labels: written.labels.iter().map(label).collect(),
        })
    }

    /// Like [`Position::from_loose_fen`].
    pub fn position(self, rules: Rules, fen: &str) -> Result<(Position, Vec<String>), FenError> {
        // A mirrored board differs from the usual one in its names alone.
        let naming = if self == Self::Mirrored {
            Rules::BRAZILIAN
        } else {
            rules
        };
        let (mut position, crowned) = Position::from_loose_fen(naming, fen)?;
        position.rules = rules;
        if self == Self::Turned {
            [position.own, position.enemy, position.kings] =
                [position.own, position.enemy, position.kings]
                    .map(|bits| rules.board().turn_around(bits));
            position.turn = !position.turn;
        }
        Ok((position, crowned))
    }
}
