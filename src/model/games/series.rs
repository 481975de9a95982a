//! A match of several games. The code calls it a series, since a `Match` is one game with its players.

use serde::{Deserialize, Serialize};

use crate::rules::{ByColor, Color};

/// How a series stands. Each of its games stores the state before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub games: usize,
    /// The games that have had a result.
    pub played: usize,
    /// Of the players who have those colours in the game at hand.
    pub half_points: ByColor<i64>,
    /// It fixes the order of the drawn openings.
    pub seed: u64,
}

impl Series {
    pub const MAX_GAMES: u8 = 12;

    /// `None` for a single game.
    pub fn of(games: usize) -> Option<Self> {
        (games > 1).then(|| Self {
            games,
            played: 0,
            half_points: ByColor::default(),
            seed: fastrand::u64(..),
        })
    }

    /// Whether no game is left, or those left could not level the score.
    pub fn is_decided(self) -> bool {
        let left = self.games.saturating_sub(self.played) as u64;
        left == 0 || self.half_points.white.abs_diff(self.half_points.black) > 2 * left
    }

    pub fn leader(self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.half_points[color] > self.half_points[!color])
    }

    pub fn with_colors_swapped(self) -> Self {
        Self {
            half_points: ByColor::from_fn(|color| self.half_points[!color]),
            ..self
        }
    }
}
