//! Judging moves.

mod judgement;

pub use judgement::{Cost, Evaluation, Mistake, Review};
