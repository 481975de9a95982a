//! Iterative deepening over a principal-variation search.
//!
//! Start at `deepening`, which searches the root. It calls `tree`, whose leaves are in `quiescence`.

mod deepening;
mod pacing;
mod quiescence;
mod selectivity;
mod state;
mod tree;

pub(super) use deepening::run;
pub(super) use state::Tools;
