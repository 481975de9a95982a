//! Steps and rays on a bitboard.

use super::piece::Color;

/// One step along a line of dark squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    /// Rotating a bitboard left by this many bits takes the step.
    rotation: u32,
    /// The squares from which that rotation does not wrap round to another edge.
    origins: u64,
}

impl Direction {
    /// The diagonals: two up the board, then two down.
    pub(crate) const ALL: [Self; 4] = [
        Self::diagonal(5),
        Self::diagonal(6),
        Self::diagonal(58),
        Self::diagonal(59),
    ];

    /// Right, left, up and down, on 10×10.
    pub(crate) const ORTHOGONAL: [Self; 4] = {
        const FILE_A: u64 = 1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44;
        [
            Self {
                rotation: 1,
                origins: !(FILE_A << 10),
            },
            Self {
                rotation: 63,
                origins: !FILE_A,
            },
            Self {
                rotation: 11,
                origins: (1 << 44) - 1,
            },
            Self {
                rotation: 53,
                origins: u64::MAX << 11,
            },
        ]
    };

    const fn diagonal(rotation: u32) -> Self {
        Self {
            rotation,
            origins: u64::MAX,
        }
    }

    #[inline]
    pub(crate) const fn forward(color: Color) -> [Self; 2] {
        match color {
            Color::White => [Self::ALL[0], Self::ALL[1]],
            Color::Black => [Self::ALL[2], Self::ALL[3]],
        }
    }

    #[inline]
    pub(crate) const fn step(self, bits: u64) -> u64 {
        (bits & self.origins).rotate_left(self.rotation)
    }

    #[inline]
    pub(crate) const fn step_back(self, bits: u64) -> u64 {
        bits.rotate_right(self.rotation) & self.origins
    }
}

/// How far a piece goes along a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    OneSquare,
    Any,
}

/// The unbroken run of empty squares after `from` in `direction`, as far as `reach` allows.
#[inline]
pub(crate) fn ray(from: u64, direction: Direction, empty: u64, reach: Reach) -> u64 {
    let mut next = direction.step(from) & empty;
    let mut squares = next;
    while reach == Reach::Any && next != 0 {
        next = direction.step(next) & empty;
        squares |= next;
    }
    squares
}
