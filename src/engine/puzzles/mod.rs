//! Puzzles. Start at `shipped`.

mod check;
mod shipped;

pub use check::{
    CHECK_NODES, MINING_MARGIN, PROOF_NODES, WINNING, is_sound, passes_check, wins_to_the_end,
};
pub use shipped::{Puzzle, daily_index, get, indices};
