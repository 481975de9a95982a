//! Puzzles, studies, and the files that they are read from.

pub mod holding;
pub mod import;
pub mod puzzle;
pub mod refusal;
pub mod study;
pub mod study_text;
