//! Hints, reviews, puzzles and studies.

pub mod refusal;
pub mod review;
