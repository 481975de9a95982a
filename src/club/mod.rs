//! Use cases: who may do what, and what follows from it.
//!
//! Start at `play`, where [`Club::act`] is the way to change a game, and then at `recording`,
//! which stores every change. Each other file adds the use cases of one subject to [`Club`].

mod actor;
mod archive;
mod boards;
mod challenges;
mod clock;
mod computer;
mod courtesy;
mod due_work;
mod endgames;
mod error;
mod fair_play;
mod finding;
mod forgetting;
mod hints;
mod links;
mod moderation;
mod play;
mod puzzles;
mod rating;
mod recording;
mod reviews;
mod roles;
mod rounds;
mod search_pool;
mod service;
mod settings;
mod studies;
mod tournaments;

pub use self::{
    actor::{Actor, Agent},
    archive::Page,
    challenges::Proposal,
    clock::Clock,
    due_work::Outage,
    error::ClubError,
    finding::Purpose,
    links::Presence,
    moderation::Order,
    play::read_move,
    puzzles::{Solver, TryResult},
    recording::Change,
    reviews::Progress,
    service::{Club, Limits},
    tournaments::TournamentAction,
};

#[cfg(test)]
mod tests;
