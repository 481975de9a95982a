//! Glicko-2 ratings of solvers and of puzzles. A first try counts as a game between the two.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::engine::puzzles::Listing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRating {
    pub points: i64,
    pub deviation: i64,
}

impl PuzzleRating {
    /// Below the easiest grade, so that the first few puzzles are easy.
    pub const NEW_SOLVER: Self = Self {
        points: 800,
        deviation: 250,
    };

    /// Kings make a puzzle a little harder than its grade, so a beginner meets them later.
    pub fn before_any_try(puzzle: &Listing) -> Self {
        let points = 600 + 400 * i64::from(puzzle.grade) + 150 * i64::from(puzzle.has_kings);
        Self {
            points,
            deviation: 200,
        }
    }

    /// The solver's and the puzzle's ratings after a first try.
    pub fn after_first_try(solver: Self, puzzle: Self, is_solved: bool) -> (Self, Self) {
        let outcome = if is_solved {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        let (solver, puzzle) = glicko2(
            &solver.glicko(),
            &puzzle.glicko(),
            &outcome,
            &Glicko2Config::new(),
        );
        (Self::rounded(solver), Self::rounded(puzzle))
    }

    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.points as f64,
            deviation: self.deviation as f64,
            ..Glicko2Rating::new()
        }
    }

    const fn rounded(glicko: Glicko2Rating) -> Self {
        Self {
            points: glicko.rating.round() as i64,
            deviation: glicko.deviation.round() as i64,
        }
    }
}
