//! Endgame tables: the result of every position with few pieces, by retrograde analysis.
//!
//! Start at [`Endgames`]. The tables leave the draw counts out, since those would multiply their size.
//! A count can only turn a win into a draw, so their draws are final, and `proof` checks their wins.

mod index;
mod proof;
mod retrograde;
mod tables;
mod verdict;

pub use tables::Endgames;
pub(super) use verdict::Verdict;
