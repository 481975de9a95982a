//! Damas is a Discord bot for playing draughts.

pub mod engine;
mod model;
pub mod picture;
pub mod rules;
mod store;
