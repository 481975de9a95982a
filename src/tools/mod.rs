//! The subcommands that need no chat.

pub mod analyse;
pub mod pdn;
pub mod render;

use std::io::{self, Write};

use crate::rules::{FenError, Position, Rules};

/// Why a tool stopped.
#[derive(Debug, thiserror::Error)]
pub enum ToolError {
    #[error("bad FEN: {0}")]
    Fen(#[from] FenError),
    #[error("cannot {verb} {path}: {source}")]
    File { verb: &'static str, path: String, source: io::Error },
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error(transparent)]
    Picture(#[from] crate::picture::EncodeError),
    #[error("{0}")]
    Input(String),
    /// Each fault is already on standard error.
    #[error("some games could not be read")]
    Reported,
}

/// The position that `--rules` and `--fen` describe.
pub fn position(rules: Rules, fen: Option<&str>) -> Result<Position, ToolError> {
    Ok(fen.map_or(Ok(Position::start(rules)), |fen| Position::from_fen(rules, fen))?)
}

/// Prints the legal moves, one a line.
pub fn moves(position: &Position) -> Result<(), ToolError> {
    let mut output = io::stdout().lock();
    for route in position.listed_routes() {
        writeln!(output, "{}", position.write_route(&route))?;
    }
    Ok(())
}

/// Prints the number of positions at `depth`.
pub fn perft(position: &Position, depth: u8) -> Result<(), ToolError> {
    Ok(writeln!(io::stdout(), "{}", crate::rules::perft(position, depth))?)
}
