//! Damas is a Discord bot for playing draughts.

mod chat;
mod club;
pub mod engine;
mod keyed_lock;
mod model;
pub mod picture;
pub mod rules;
mod store;
