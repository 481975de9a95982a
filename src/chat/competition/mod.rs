//! Ratings, history and tournaments.

pub mod announcing;
pub mod archive;
pub mod messages;
pub mod tournament;
