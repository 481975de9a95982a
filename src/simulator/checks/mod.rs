//! The invariants. Start at `checker`, which says when each is checked.

mod calm;
mod checker;
mod clocks;
mod events;
mod ratings;
mod telling;

pub use self::checker::Checker;
