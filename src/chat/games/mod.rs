//! Challenges, moves, boards and replays.

pub mod challenge;
pub mod finding;
pub mod listing;
pub mod messages;
pub mod pdn_file;
pub mod play;
pub mod presenting;
pub mod publisher;
pub mod replay;
