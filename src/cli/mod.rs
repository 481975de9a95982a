//! Arguments, settings, and starting and stopping every other part.
//!
//! Start at `run`. `serve` puts the bot together.

mod allocator;
mod arguments;
mod check;
mod env_file;
mod environment;
mod error;
mod health;
mod logging;
mod play;
mod run;
mod runtime;
mod serve;
mod stats;
mod token;
mod upkeep;
mod web;

pub use self::run::main;
