//! Hints, puzzles, reviews and studies.

pub mod hints;
pub mod puzzles;
pub mod reviews;
pub mod studies;
