//! Damas is a Discord bot for playing draughts. Its core is also a library:
//!
//! - [`rules`]: ten rule sets, with notation, FEN and PDN;
//! - [`picture`]: a position as a PNG, and a game as a GIF;
//! - [`engine`]: the best move in a position.

mod chat;
#[doc(hidden)]
pub mod cli;
mod club;
mod discord;
pub mod engine;
mod keyed_lock;
mod model;
pub mod picture;
pub mod rules;
mod scheduler;
mod store;
mod terminal;
mod tools;
