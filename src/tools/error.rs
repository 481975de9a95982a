//! How a tool fails.

use std::io;

use crate::rules::FenError;

/// Why a tool stopped.
#[derive(Debug, thiserror::Error)]
pub enum ToolError {
    #[error("bad FEN: {0}")]
    Fen(#[from] FenError),
    #[error("cannot {verb} {path}: {source}")]
    File {
        verb: &'static str,
        path: String,
        source: io::Error,
    },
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
