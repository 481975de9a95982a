//! The subcommands that need no database. Each has a file, and `cli` calls it.

pub mod analyse;
mod error;
pub mod hub;
pub mod pdn;
mod positions;
pub mod render;

pub use self::{
    error::ToolError,
    positions::{moves, perft, position},
};
