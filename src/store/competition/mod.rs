//! Ratings, seasons and tournaments.

mod links;
pub mod ratings;
pub mod seasons;
pub mod tournaments;
