//! The smallest parts of a file.

use super::{
    error::{Problem, Slip},
    result::GameResult,
    tree::Note,
};

#[derive(Debug)]
pub(super) enum Token {
    Tag(String, String),
    /// A move number, and whether it has the dots that mark the second player's move.
    Number(usize, bool),
    Move(String),
    /// A move's strength, such as `!?`.
    Mark(String),
    Note(Note),
    /// The FEN of a setup command.
    Setup(String),
    /// The result, and its text as written.
    Result(GameResult, String),
    Open,
    Close,
    Word(String),
    Slip(Slip),
    Problem(Problem),
}
