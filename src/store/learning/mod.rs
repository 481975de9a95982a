//! Puzzles, reviews and studies.

pub mod holdings;
pub mod puzzles;
pub mod reviews;
pub mod studies;
pub mod study_texts;
