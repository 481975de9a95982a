//! How a game in a file ends.

use crate::rules::{notation::plain, piece::Color, sets::Rules};

/// The result of a game. PDN writes the first player's score first, and in English draughts the
/// first player is Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameResult {
    /// `1-0` or `2-0`.
    FirstPlayerWins,
    /// `0-1` or `0-2`.
    SecondPlayerWins,
    /// `1/2-1/2` or `1-1`.
    Draw,
    /// `*`: still running, or not known.
    Unknown,
    /// `0-0`: both players forfeited.
    BothForfeit,
}

impl GameResult {
    /// The result of a finished game, which is a draw if nobody won.
    pub fn of(rules: Rules, winner: Option<Color>) -> Self {
        match winner {
            Some(color) if color == rules.first_to_move() => Self::FirstPlayerWins,
            Some(_) => Self::SecondPlayerWins,
            None => Self::Draw,
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let text: String = text
            .chars()
            .filter(|c| !c.is_whitespace())
            .filter_map(plain)
            .map(|c| match c {
                ':' => '-',
                ',' => '.',
                'X' => 'x',
                _ => c,
            })
            .collect();
        // `1x1` is left out, since a Frisian capture can end where it began.
        match text.as_str() {
            "1-0" | "2-0" | "1x0" | "2x0" => Some(Self::FirstPlayerWins),
            "0-1" | "0-2" | "0x1" | "0x2" => Some(Self::SecondPlayerWins),
            "1/2-1/2" | "½-½" | "0.5-0.5" | "1-1" | "1/2" | "½" => Some(Self::Draw),
            "*" => Some(Self::Unknown),
            "0-0" => Some(Self::BothForfeit),
            _ => None,
        }
    }

    pub(super) fn text(self, rules: Rules) -> &'static str {
        let is_out_of_two = rules.board().size() == 10 && !rules.is_house();
        match (self, is_out_of_two) {
            (Self::FirstPlayerWins, false) => "1-0",
            (Self::FirstPlayerWins, true) => "2-0",
            (Self::SecondPlayerWins, false) => "0-1",
            (Self::SecondPlayerWins, true) => "0-2",
            (Self::Draw, false) => "1/2-1/2",
            (Self::Draw, true) => "1-1",
            (Self::Unknown, _) => "*",
            (Self::BothForfeit, _) => "0-0",
        }
    }
}
