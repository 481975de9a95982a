//! Glicko-2 ratings, and scores.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use crate::model::timestamp::Timestamp;

/// A rating with a larger deviation is provisional.
const PROVISIONAL_DEVIATION: f64 = 110.0;
const MAX_DEVIATION: f64 = 350.0;
/// Glicko-2's unit, in points.
const SCALE: f64 = 173.7178;
/// This much absence is one rating period. A deviation of 60 then grows to 110 in a little over a year.
const PERIOD_MS: i64 = 5 * 24 * 3_600_000;

/// A player's strength in one server and rule set. It starts at 1500 ± 350.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub games: i64,
    /// When its first game ended. An earlier game belongs to a rating that has been reset.
    pub first_rated_at: Timestamp,
    /// The time up to which absence has been added to the deviation.
    pub rated_at: Timestamp,
}

impl Rating {
    pub fn points(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > PROVISIONAL_DEVIATION
    }

    /// With its deviation grown by the whole periods of absence up to `now`.
    pub fn at(mut self, now: Timestamp) -> Self {
        let periods = (now.0 - self.rated_at.0).max(0) / PERIOD_MS;
        let variance = self.glicko.deviation.powi(2) + periods as f64 * self.growth();
        self.glicko.deviation = variance.sqrt().min(MAX_DEVIATION);
        self.rated_at = Timestamp(self.rated_at.0 + periods * PERIOD_MS);
        self
    }

    /// When it will become provisional if the player stays away. A past time if it is provisional already.
    pub fn established_until(self) -> Timestamp {
        if self.is_provisional() {
            return Timestamp(0);
        }
        let room = PROVISIONAL_DEVIATION.powi(2) - self.glicko.deviation.powi(2);
        let periods = (room / self.growth()).floor() + 1.0;
        Timestamp(
            self.rated_at
                .0
                .saturating_add((periods * PERIOD_MS as f64) as i64),
        )
    }

    /// What a period adds to the square of the deviation.
    fn growth(self) -> f64 {
        (self.glicko.volatility * SCALE).powi(2)
    }

    /// How many points lie between losing to `opponent` and beating them.
    pub fn swing(self, opponent: Self) -> i64 {
        self.after(&[(opponent, 2)]).points() - self.after(&[(opponent, 0)]).points()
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
            ..self
        }
    }
}

/// It is all zeros for a player who has been forgotten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
    /// How many more points a win would have given than a loss. Format 1 did not store this.
    #[serde(default)]
    pub swing: Option<i64>,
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

    #[test]
    fn a_deviation_grows_with_absence_until_the_rating_is_provisional() {
        let mut rating = Rating::default();
        rating.glicko.deviation = 60.0;
        let after_a_year = rating.at(Timestamp(73 * PERIOD_MS)).glicko.deviation;
        let by_empty_periods = (0..73).fold(rating, |rating, _| rating.after(&[]));
        assert!((after_a_year - by_empty_periods.glicko.deviation).abs() < 0.01);
        let until = rating.established_until();
        assert!(
            rating.at(until).is_provisional()
                && !rating.at(Timestamp(until.0 - 1)).is_provisional()
        );
    }

    /// From Mark Glickman, "Example of the Glicko-2 system".
    #[test]
    fn the_worked_example_of_the_paper_comes_out() {
        let rated = |rating, deviation| Rating {
            glicko: Glicko2Rating {
                rating,
                deviation,
                volatility: 0.06,
            },
            ..Rating::default()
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
