//! The terms of the game that follows a finished one.

use super::{refusal::GameRefusal, series::Series, state::Match, terms::Terms};
use crate::rules::{ByColor, Color};

impl Match {
    /// Its series, with its own result once it has one.
    pub fn series(&self) -> Option<Series> {
        let before = self.terms.series?;
        Some(match self.result() {
            Some(ending) => Series {
                played: before.played + 1,
                half_points: ByColor::from_fn(|color| {
                    before.half_points[color] + ending.half_points(color)
                }),
                ..before
            },
            None => before,
        })
    }

    /// Whether it is over, and its rematch is the next game of its series.
    pub fn has_next_game(&self) -> bool {
        self.is_over() && self.series().is_some_and(|series| !series.is_decided())
    }

    /// Whether it is a game of a series, other than the first.
    pub fn continues_series(&self) -> bool {
        self.terms.series.is_some_and(|series| series.played > 0)
    }

    /// Why this rematch, which has been asked for, cannot be asked for once more.
    pub fn why_not_again(&self) -> GameRefusal {
        match (self.is_proposed(), self.continues_series()) {
            (true, true) => GameRefusal::NextGameWaiting,
            (true, false) => GameRefusal::RematchWaiting,
            (false, true) => GameRefusal::NextGameStarted,
            (false, false) => GameRefusal::RematchPlayed,
        }
    }

    /// For the player who had `color`. In a series, the rematch is the next game, or else a new series.
    pub fn rematch_terms(&self, color: Color) -> Terms {
        // A drill, and a series' game with no result, are played from the same side again.
        let keeps_colors =
            self.drill().is_some() || self.has_next_game() && self.result().is_none();
        let next_game = self.series().filter(|_| self.has_next_game());
        let series = match next_game {
            Some(series) if keeps_colors => Some(series),
            Some(series) => Some(series.with_colors_swapped()),
            None => self.terms.series.and_then(|old| Series::of(old.games)),
        };
        Terms {
            color: Some(if keeps_colors { color } else { !color }.into()),
            clock: self.terms.clock,
            rated: self.terms.rated && !self.is_set_up(),
            rematch_of: Some(self.id),
            series,
            has_drawn_opening: self.terms.has_drawn_opening && self.terms.tournament.is_none(),
            // Otherwise a player could abort until they liked the opening.
            opening_seed: self.terms.opening_seed.filter(|_| self.result().is_none()),
            ..Terms::default()
        }
    }
}
