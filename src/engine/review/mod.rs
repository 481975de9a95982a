//! Judging moves, and saying why one is worse than another.
//!
//! Start at [`Reviewer`], which searches a game and makes its [`Review`]. [`Advice`] does the same
//! for one position. Both explain a move by a [`Comparison`] of two lines.

mod accuracy;
mod advice;
mod comparison;
mod cost;
mod evaluation;
mod judgement;
mod reviewer;

pub use advice::Advice;
pub use comparison::Comparison;
pub use cost::Cost;
pub use evaluation::Evaluation;
pub use judgement::{Mistake, Review};
pub use reviewer::Reviewer;

pub use super::exchanges::Exchange;
