//! Damas is a Discord bot for playing draughts.

pub mod picture;
pub mod rules;
