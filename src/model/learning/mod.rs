//! Puzzles, studies, and the files that they are read from.

pub mod import;
pub mod puzzle;
pub mod refusal;
pub mod study;
