//! A move, and a list of them.

use std::ops::Deref;

use smallvec::SmallVec;

use super::board::{Square, Squares};

/// A whole turn. Two routes with the same ends, captures and crowning are the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) captured: u64,
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) crowns: bool,
}

impl Move {
    /// Where the piece starts.
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece ends.
    pub const fn to(self) -> Square {
        self.to
    }

    /// The squares of the pieces that it takes.
    pub const fn captured(self) -> Squares {
        Squares(self.captured)
    }

    /// Whether it takes a piece.
    pub const fn is_capture(self) -> bool {
        self.captured != 0
    }

    /// Whether it makes a king.
    pub const fn crowns(self) -> bool {
        self.crowns
    }
}

/// The legal moves of a position. It allocates only past 64 moves.
#[derive(Clone, Debug, Default)]
pub struct MoveList(pub(crate) SmallVec<[Move; 64]>);

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

/// The move is not legal here, or the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move is not legal in this position")]
#[non_exhaustive]
pub struct IllegalMove;
