//! `damas moves` and `damas perft`.

use std::io::{self, Write};

use super::error::ToolError;
use crate::rules::{Position, Rules};

/// The position that `--rules` and `--fen` describe.
pub fn position(rules: Rules, fen: Option<&str>) -> Result<Position, ToolError> {
    Ok(fen.map_or(Ok(Position::start(rules)), |fen| {
        Position::from_fen(rules, fen)
    })?)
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
    Ok(writeln!(
        io::stdout(),
        "{}",
        crate::rules::perft(position, depth)
    )?)
}
