//! Damas is a Discord bot for playing draughts.

pub mod engine;
pub mod picture;
pub mod rules;
