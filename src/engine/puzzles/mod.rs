//! Puzzles. Start at `shipped`.

mod check;
mod shape;
mod shipped;

pub use check::{
    CHECK_NODES, MINING_MARGIN, PLAY_OUT_NODES, WINNING, is_sound, passes_check, wins_played_out,
    wins_to_the_end,
};
pub use shape::Shape;
pub use shipped::{Puzzle, daily_index, get, indices, read};
