//! A member's record in one rule set's puzzles, and the puzzle that should come next.

use std::collections::HashMap;

use fastrand::Rng;

use super::{encounter::Encounter, puzzle::Occasion, puzzle_rating::PuzzleRating};
use crate::{
    engine::puzzles::{Listing, Motif},
    model::timestamp::Timestamp,
};

/// A puzzle is picked near a rating that is up to this far from the solver's.
const SPREAD: i64 = 150;
/// A theme is judged only after this many first tries.
const TRIES_TO_JUDGE: usize = 3;

/// The puzzles that a member has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub grade: Option<u8>,
    pub motif: Option<Motif>,
}

impl Wish {
    fn admits(self, listing: &Listing) -> bool {
        self.grade.is_none_or(|grade| grade == listing.grade)
            && self
                .motif
                .is_none_or(|motif| listing.motifs.contains(&motif))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver {
    pub rating: PuzzleRating,
    pub wish: Wish,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            rating: PuzzleRating::NEW_SOLVER,
            wish: Wish::default(),
        }
    }
}

/// The first tries at puzzles of one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MotifScore {
    pub motif: Motif,
    pub solved: usize,
    pub tried: usize,
}

/// A rule set's puzzles, with what one member has made of them.
pub struct Practice<'a> {
    pub catalogue: &'a [Listing],
    /// By the puzzle's index.
    pub encounters: HashMap<usize, Encounter>,
}

impl Practice<'_> {
    /// The index of the next puzzle. `ratings` has the points of those that have been tried.
    pub fn pick(
        &self,
        solver: Solver,
        ratings: &HashMap<usize, i64>,
        now: Timestamp,
        rng: &mut Rng,
    ) -> Option<(usize, Occasion)> {
        let Solver { wish, rating } = solver;
        // The grade gives way before the theme does.
        let wishes = [
            wish,
            Wish {
                grade: None,
                ..wish
            },
            Wish {
                motif: None,
                ..wish
            },
            Wish::default(),
        ];
        let granted = wishes
            .into_iter()
            .find(|wish| self.catalogue.iter().any(|listing| wish.admits(listing)))?;
        let mut wanted: Vec<&Listing> = self
            .catalogue
            .iter()
            .filter(|listing| granted.admits(listing))
            .collect();
        rng.shuffle(&mut wanted);
        let seen = || {
            wanted
                .iter()
                .filter_map(|listing| Some((listing.index, self.encounters.get(&listing.index)?)))
        };

        // A new puzzle goes between any two that come back.
        let latest = self
            .encounters
            .values()
            .max_by_key(|encounter| encounter.seen_at);
        let due = seen()
            .filter(|(_, encounter)| encounter.is_due(now))
            .min_by_key(|(_, encounter)| encounter.due_at);
        if let Some((index, _)) = due.filter(|_| !latest.is_some_and(|latest| latest.is_back)) {
            return Some((index, Occasion::Returning));
        }

        let target = rating.points + rng.i64(-SPREAD..=SPREAD);
        let distance = |listing: &&&Listing| {
            let points = ratings.get(&listing.index).copied();
            points
                .unwrap_or(PuzzleRating::before_any_try(listing).points)
                .abs_diff(target)
        };
        let unseen = wanted
            .iter()
            .filter(|listing| !self.encounters.contains_key(&listing.index));
        match unseen.min_by_key(distance) {
            Some(nearest) if granted.motif == wish.motif => Some((nearest.index, Occasion::Usual)),
            Some(nearest) => Some((nearest.index, Occasion::OtherTheme)),
            None => seen()
                .min_by_key(|(_, encounter)| encounter.seen_at)
                .map(|(index, _)| (index, Occasion::AllSeen)),
        }
    }

    pub fn first_tries(&self) -> usize {
        self.encounters
            .values()
            .filter_map(Encounter::first_try)
            .count()
    }

    /// The theme with the lowest share of first tries solved, unless none has been failed.
    pub fn weakest_motif(&self) -> Option<MotifScore> {
        let score = |motif: Motif| {
            let listings = self
                .catalogue
                .iter()
                .filter(|listing| listing.motifs.contains(&motif));
            let tries: Vec<bool> = listings
                .filter_map(|listing| self.encounters.get(&listing.index)?.first_try())
                .collect();
            MotifScore {
                motif,
                solved: tries.iter().filter(|&&is_solved| is_solved).count(),
                tried: tries.len(),
            }
        };
        let scores = Motif::ALL.into_iter().map(score);
        scores
            .filter(|score| score.tried >= TRIES_TO_JUDGE && score.solved < score.tried)
            .min_by(|a, b| (a.solved * b.tried).cmp(&(b.solved * a.tried)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{engine::puzzles::catalogue, model::learning::encounter::Effort, rules::Rules};

    /// Has a member of a fixed strength try `count` puzzles in one sitting, and returns them with the final rating.
    fn sitting(strength: i64, count: usize) -> (Vec<(usize, Occasion)>, i64) {
        let mut practice = Practice {
            catalogue: catalogue(Rules::DAMAS),
            encounters: HashMap::new(),
        };
        let mut solver = Solver::default();
        let mut rng = Rng::with_seed(1);
        let mut picks = Vec::new();
        for now in (0..count as i64).map(Timestamp) {
            let (index, occasion) = practice
                .pick(solver, &HashMap::new(), now, &mut rng)
                .unwrap();
            let listing = practice
                .catalogue
                .iter()
                .find(|listing| listing.index == index)
                .unwrap();
            let puzzle = PuzzleRating::before_any_try(listing);
            let is_solved =
                rng.f64() < 1.0 / (1.0 + 10_f64.powf((puzzle.points - strength) as f64 / 400.0));
            solver.rating = PuzzleRating::after_first_try(solver.rating, puzzle, is_solved).0;
            let encounter = practice.encounters.entry(index).or_default();
            encounter.seen_at = now;
            encounter.note(
                if is_solved {
                    Effort::Solved
                } else {
                    Effort::Missed
                },
                now,
            );
            picks.push((index, occasion));
        }
        (picks, solver.rating.points)
    }

    #[test]
    fn a_rating_finds_its_solvers_strength() {
        for strength in [900, 1400, 1900] {
            let (_, rating) = sitting(strength, 150);
            assert!(rating.abs_diff(strength) < 150, "{rating} for {strength}");
        }
    }

    #[test]
    fn no_puzzle_repeats_until_all_are_seen_and_then_the_oldest_does() {
        let all = catalogue(Rules::DAMAS).len();
        let (picks, _) = sitting(1400, all + 1);
        let distinct: HashSet<usize> = picks[..all].iter().map(|&(index, _)| index).collect();
        assert_eq!(distinct.len(), all);
        assert_eq!(picks[all], (picks[0].0, Occasion::AllSeen));
    }
}
