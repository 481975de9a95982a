//! Ratings, past games and tournaments.

pub mod archive;
pub mod following;
pub mod rating;
pub mod rounds;
pub mod rulings;
pub mod tournaments;
