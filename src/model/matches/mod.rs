//! A challenge, and the game that it becomes.
//!
//! Start at `state` for what a [`Match`] holds, and at `actions` for how it changes.

mod actions;
mod ending;
mod events;
mod offers;
mod seating;
mod showing;
mod state;
mod terms;
mod timing;

pub use self::{
    actions::GameAction,
    ending::{Ending, Reason},
    events::GameEvent,
    state::{Match, MoveTime, Stage, Turn},
    terms::{ColorWish, Terms},
};
