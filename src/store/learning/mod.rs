//! Puzzles, reviews and studies.

pub mod puzzles;
pub mod reviews;
pub mod studies;
