//! Where each square lies in the picture.

use crate::rules::{Board, Color, Square};

/// The width and height of a board picture.
pub(super) const SIDE: usize = 640;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub board: Board,
    pub bottom: Color,
}

impl Layout {
    pub const fn cell(self) -> usize {
        if self.board.size() == 8 { 72 } else { 58 }
    }

    pub const fn margin(self) -> usize {
        (SIDE - self.cell() * self.board.size() as usize) / 2
    }

    /// The column and row of the square at a file and rank, from the top left.
    pub fn cell_at(self, file: u8, rank: u8) -> (u8, u8) {
        let last = self.board.size() - 1;
        if self.bottom == Color::White {
            (file, last - rank)
        } else {
            (last - file, rank)
        }
    }

    /// The top left corner of the square at a file and rank.
    pub fn corner_at(self, file: u8, rank: u8) -> (usize, usize) {
        let (column, row) = self.cell_at(file, rank);
        (
            self.margin() + usize::from(column) * self.cell(),
            self.margin() + usize::from(row) * self.cell(),
        )
    }

    pub fn corner(self, square: Square) -> (usize, usize) {
        let (file, rank) = self.board.coordinates(square);
        self.corner_at(file, rank)
    }

    pub fn centre_at(self, file: u8, rank: u8) -> (i32, i32) {
        let (left, top) = self.corner_at(file, rank);
        (
            (left + self.cell() / 2) as i32,
            (top + self.cell() / 2) as i32,
        )
    }

    pub fn centre(self, square: Square) -> (i32, i32) {
        let (file, rank) = self.board.coordinates(square);
        self.centre_at(file, rank)
    }
}
