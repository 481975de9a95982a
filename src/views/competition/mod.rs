//! Ratings and tournaments.

pub mod refusal;
pub mod rulings;
pub mod tournament;
