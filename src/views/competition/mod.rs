//! Ratings and tournaments.

pub mod refusal;
