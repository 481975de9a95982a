//! Use cases: who may do what, and what follows from it.
//!
//! Start at `play`, where [`Club::act`] is the way to change a game, and then at `recording`,
//! which stores every change. Each other file adds the use cases of one subject to [`Club`].

mod caller;
mod clock;
mod competition;
mod due_work;
mod error;
mod games;
mod learning;
mod members;
mod search;
mod service;

pub use self::{
    caller::{Agent, Caller},
    clock::Clock,
    competition::{archive::Page, tournaments::TournamentAction},
    due_work::Outage,
    error::ClubError,
    games::{
        challenges::Proposal, finding::Purpose, links::Presence, play::read_move, recording::Change,
    },
    learning::{
        puzzles::{Solver, TryResult},
        reviews::Progress,
    },
    members::moderation::Order,
    service::{Club, Limits},
};

#[cfg(test)]
mod tests;
