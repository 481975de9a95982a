//! Puzzles as members meet them.

use serde::{Deserialize, Serialize};

use super::{refusal::Refusal, timestamp::Timestamp};
use crate::{
    engine::puzzles::{self, Puzzle},
    rules::{Position, Rules},
};

/// A shipped puzzle: its rule set's name, its index, and the day on which it is the daily one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleId(String, usize, Option<i64>);

impl PuzzleId {
    pub fn random(rules: Rules, grade: Option<u8>) -> Self {
        Self(
            rules.name().to_owned(),
            fastrand::choice(puzzles::indices(rules, grade)).unwrap_or(0),
            None,
        )
    }

    /// The same for everyone who plays under `rules`.
    pub fn daily(rules: Rules, now: Timestamp) -> Self {
        let count = puzzles::indices(rules, None).len().max(1);
        Self(
            rules.name().to_owned(),
            now.day() as usize % count,
            Some(now.day()),
        )
    }

    pub const fn day(&self) -> Option<i64> {
        self.2
    }

    pub fn load(&self) -> Result<Puzzle, Refusal> {
        self.0
            .parse()
            .ok()
            .and_then(|rules| puzzles::get(rules, self.1))
            .ok_or(Refusal::Gone)
    }
}

/// How far somebody is in a puzzle.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: PuzzleId,
    pub plies: usize,
    pub helped: bool,
}

impl Attempt {
    pub const fn new(puzzle: PuzzleId, plies: usize) -> Self {
        Self {
            puzzle,
            plies,
            helped: false,
        }
    }

    pub fn position(&self) -> Result<Position, Refusal> {
        self.puzzle
            .load()?
            .solution
            .positions()
            .get(self.plies)
            .copied()
            .ok_or(Refusal::Gone)
    }
}

/// Daily puzzles solved on days in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub length: i64,
    pub last_day: i64,
    /// The last day on which the solution or a hint was looked at.
    pub peeked_day: i64,
}

impl Streak {
    pub fn solve(&mut self, day: i64) {
        if day > self.last_day && day != self.peeked_day {
            self.length = self.on(day) + 1;
            self.last_day = day;
        }
    }

    pub const fn on(self, day: i64) -> i64 {
        if day <= self.last_day + 1 {
            self.length
        } else {
            0
        }
    }
}
