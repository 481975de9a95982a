//! What a member has made of one puzzle.

use crate::model::timestamp::{DAY, Timestamp};

/// What a member does in a puzzle, other than a right move on the way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Missed,
    /// They asked for a hint or for the solution.
    Peeked,
    Solved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encounter {
    pub seen_at: Timestamp,
    /// The wrong moves before it was first solved.
    pub misses: usize,
    pub was_helped: bool,
    pub is_solved: bool,
    /// When it comes back, if it was failed.
    pub due_at: Option<Timestamp>,
    /// Whether it has come back, with no miss since.
    pub is_back: bool,
}

impl Encounter {
    /// Whether the first try solved it. `None` until there has been one.
    pub const fn first_try(&self) -> Option<bool> {
        match (self.misses > 0 || self.was_helped, self.is_solved) {
            (true, _) => Some(false),
            (false, true) => Some(true),
            (false, false) => None,
        }
    }

    pub fn note(&mut self, effort: Effort, now: Timestamp) {
        if !self.is_solved {
            match effort {
                Effort::Missed => self.misses += 1,
                Effort::Peeked => self.was_helped = true,
                Effort::Solved => self.is_solved = true,
            }
        }
        match effort {
            Effort::Solved if self.is_back => self.due_at = None,
            Effort::Missed | Effort::Peeked if self.first_try() == Some(false) => {
                self.due_at = Some(now + DAY);
                self.is_back = false;
            }
            _ => {}
        }
    }

    /// It stays owed until it is solved with no miss.
    pub fn bring_back(&mut self, now: Timestamp) {
        self.due_at = Some(now + DAY);
        self.is_back = true;
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.due_at.is_some_and(|due| due <= now)
    }
}
