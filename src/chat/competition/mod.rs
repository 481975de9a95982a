//! Ratings, history and tournaments.

pub mod announcing;
pub mod archive;
pub mod creating;
pub mod messages;
pub mod tournament;
