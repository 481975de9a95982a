//! Glicko-2 ratings, and scores.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

/// Above this deviation a rating says little yet.
const PROVISIONAL_DEVIATION: f64 = 110.0;

/// A player's strength in one server and rule set. It starts at 1500 ± 350.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub games: i64,
}

impl Rating {
    pub fn points(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > PROVISIONAL_DEVIATION
    }

    /// The rating after one period, given each opponent and the half points won against them.
    pub fn after(self, results: &[(Self, i64)]) -> Self {
        let outcome = |half_points| match half_points {
            0 => Outcomes::LOSS,
            1 => Outcomes::DRAW,
            _ => Outcomes::WIN,
        };
        let results: Vec<_> = results
            .iter()
            .map(|&(opponent, won)| (opponent.glicko, outcome(won)))
            .collect();
        let glicko = glicko2_rating_period(&self.glicko, &results, &Glicko2Config::new());
        Self {
            glicko,
            games: self.games + results.len() as i64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Tally {
    pub const fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From Mark Glickman, "Example of the Glicko-2 system".
    #[test]
    fn the_worked_example_of_the_paper_comes_out() {
        let rated = |rating, deviation| Rating {
            glicko: Glicko2Rating {
                rating,
                deviation,
                volatility: 0.06,
            },
            games: 0,
        };
        let results = [
            (rated(1400.0, 30.0), 2),
            (rated(1550.0, 100.0), 0),
            (rated(1700.0, 300.0), 0),
        ];
        let after = rated(1500.0, 200.0).after(&results).glicko;
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.000_01, "{after:?}");
    }
}
