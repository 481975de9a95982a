//! When two puzzles are the same combination.

use crate::rules::{Color, Move, Position, Square};

/// A square's file and rank, counted from where the solution starts and toward the opponent.
type Offset = (i8, i8);

/// A solution apart from its place on the board. Moving it, mirroring it, or swapping the colours
/// leaves its shape the same. So do the pieces that take no part.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Vec<Vec<Offset>>);

impl Shape {
    /// The shape of `line`, which is played from `start`.
    pub fn of(start: &Position, line: &[Move]) -> Self {
        let board = start.rules().board();
        let forward = if start.turn() == Color::White { 1 } else { -1 };
        let origin = line
            .first()
            .map_or((0, 0), |first| board.coordinates(first.from()));
        let seen_with = |right: i8| -> Vec<Vec<Offset>> {
            let offset = |square: Square| {
                let (file, rank) = board.coordinates(square);
                (
                    right * (file.cast_signed() - origin.0.cast_signed()),
                    forward * (rank.cast_signed() - origin.1.cast_signed()),
                )
            };
            let offsets = |played: &Move| {
                let mut captured: Vec<Offset> = played.captured().map(offset).collect();
                captured.sort_unstable();
                [vec![offset(played.from()), offset(played.to())], captured].concat()
            };
            line.iter().map(offsets).collect()
        };
        Self(seen_with(1).min(seen_with(-1)))
    }
}
