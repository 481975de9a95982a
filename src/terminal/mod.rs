//! `damas play`: the same commands, typed at a terminal.
//!
//! Start at `game_loop`. `typing` reads a line, and `screen` stands in for the channel.

mod board;
mod game_loop;
mod markup;
mod screen;
mod typing;

pub use self::game_loop::{Settings, play};
