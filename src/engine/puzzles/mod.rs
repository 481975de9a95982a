//! Puzzles. Start at `shipped`.

mod check;
mod motif;
mod shape;
mod shipped;

pub use check::{
    CHECK_NODES, MINING_MARGIN, PLAY_OUT_NODES, WINNING, is_sound, passes_check, wins_played_out,
    wins_to_the_end,
};
pub(crate) use motif::ENDING_PIECES;
pub use motif::Motif;
pub use shape::Shape;
pub use shipped::{Listing, Puzzle, catalogue, daily_index, exist_for, get, indices, read};
