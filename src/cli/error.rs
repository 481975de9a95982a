//! How a subcommand fails.

/// Every error is one line for the host, with its remedy.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
