//! Squares, their names and their place in a bitboard.
//!
//! Every board shares one layout: the dark square at `(file, rank)` is bit `(file + 11 * rank) / 2`.
//! A diagonal step is then always a shift by 5 or 6, and a step off the side lands on a bit that no
//! square uses. A board with a dark h1 is the mirror image, and differs only in its names.

use super::{by_color::ByColor, piece::Color};

pub(crate) use super::direction::{Direction, Reach, ray};

/// A dark square. Its name depends on the [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square of the lowest set bit. `bits` must not be zero.
    pub(crate) const fn lowest(bits: u64) -> Self {
        Self(bits.trailing_zeros() as u8)
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = (self.0 != 0).then(|| Square::lowest(self.0))?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}

/// A square as somebody wrote it, not yet checked against a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Algebraic { file: char, rank: u8 },
    Number(u8),
}

impl Label {
    /// Reads `c3` or `22`, in lower case.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let file = text.chars().next().filter(char::is_ascii_lowercase);
        let digits = &text[usize::from(file.is_some())..];
        let is_number = digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
        let number = digits.parse().ok().filter(|_| is_number)?;
        Some(file.map_or(Self::Number(number), |file| Self::Algebraic {
            file,
            rank: number,
        }))
    }
}

impl std::fmt::Display for Label {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Algebraic { file, rank } => write!(f, "{file}{rank}"),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

/// Why a name is not that of a playable square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// The board has no such square.
    #[error("{0} is not on the board")]
    OffBoard(String),
    /// The square is light.
    #[error("{0} is a light square, and play is on the dark ones")]
    Light(String),
}

/// The size, orientation and numbering of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    size: u8,
    mirrored: bool,
    numbered_from_white: bool,
    pub(crate) mask: u64,
    crowning_rows: ByColor<u64>,
}

impl Board {
    pub(crate) const EIGHT: Self = Self::sized(8);
    pub(crate) const TEN: Self = Self::sized(10);
    pub(crate) const ITALIAN: Self = Self {
        mirrored: true,
        ..Self::EIGHT
    };
    pub(crate) const PORTUGUESE: Self = Self {
        numbered_from_white: true,
        ..Self::ITALIAN
    };

    const fn sized(size: u8) -> Self {
        Self {
            size,
            mirrored: false,
            numbered_from_white: false,
            mask: ranks(size, 0, size),
            crowning_rows: ByColor::new(ranks(size, size - 1, size), ranks(size, 0, 1)),
        }
    }

    /// The number of squares along a side.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// Every dark square.
    pub const fn squares(self) -> Squares {
        Squares(self.mask)
    }

    /// The dark square at a file and rank, counted from zero at a1.
    pub fn square_at(self, file: u8, rank: u8) -> Option<Square> {
        let file = (file < self.size && rank < self.size).then(|| self.mirror(file))?;
        (file % 2 == rank % 2).then_some(Square((file + 11 * rank) / 2))
    }

    /// The file and rank of `square`, counted from zero at a1.
    pub const fn coordinates(self, square: Square) -> (u8, u8) {
        (self.mirror(2 * square.0 % 11), 2 * square.0 / 11)
    }

    /// The number of `square` in numeric notation.
    pub const fn number(self, square: Square) -> u8 {
        let (file, rank) = self.coordinates(square);
        let from_top = (self.size - 1).saturating_sub(rank) * (self.size / 2) + file / 2 + 1;
        self.renumber(from_top)
    }

    /// The name of `square` in algebraic notation.
    pub fn algebraic(self, square: Square) -> String {
        let (file, rank) = self.coordinates(square);
        format!("{}{}", char::from(b'a' + file), rank + 1)
    }

    pub(crate) fn find(self, label: Label) -> Result<Square, SquareError> {
        let off_board = || SquareError::OffBoard(label.to_string());
        match label {
            Label::Number(number) if (1..=self.square_count()).contains(&number) => {
                let index = self.renumber(number) - 1;
                let half = self.size / 2;
                let file = index % half * 2;
                let rank = self.size - 1 - index / half;
                let square = self
                    .square_at(file, rank)
                    .or_else(|| self.square_at(file + 1, rank));
                square.ok_or_else(off_board)
            }
            Label::Algebraic { file, rank }
                if (1..=self.size).contains(&rank) && file as u8 - b'a' < self.size =>
            {
                let square = self.square_at(file as u8 - b'a', rank - 1);
                square.ok_or_else(|| SquareError::Light(label.to_string()))
            }
            _ => Err(off_board()),
        }
    }

    #[inline]
    pub(crate) const fn crowning_row(&self, color: Color) -> u64 {
        *self.crowning_rows.get(color)
    }

    /// The `count` rows nearest to `color`.
    pub(crate) const fn home_rows(self, color: Color, count: u8) -> u64 {
        match color {
            Color::White => ranks(self.size, 0, count),
            Color::Black => ranks(self.size, self.size - count, self.size),
        }
    }

    pub(crate) const fn long_diagonal(self) -> u64 {
        const EVERY_SIXTH_BIT: u64 = 0x0041_0410_4104_1041;
        EVERY_SIXTH_BIT & self.mask
    }

    /// The squares as the other side sees them.
    #[inline]
    pub(crate) const fn turn_around(&self, bits: u64) -> u64 {
        bits.reverse_bits() >> self.mask.leading_zeros()
    }

    /// Which of `directions` leads from one square to the other, and the squares between them.
    pub(crate) fn line(
        self,
        from: Square,
        to: Square,
        directions: [Direction; 4],
    ) -> Option<(Direction, u64)> {
        directions.into_iter().find_map(|direction| {
            let mut between = 0;
            let mut next = direction.step(from.bit());
            while next & self.mask & !to.bit() != 0 {
                between |= next;
                next = direction.step(next);
            }
            (next == to.bit()).then_some((direction, between))
        })
    }

    const fn square_count(self) -> u8 {
        self.size * self.size / 2
    }

    const fn mirror(self, file: u8) -> u8 {
        if self.mirrored {
            (self.size - 1).saturating_sub(file)
        } else {
            file
        }
    }

    const fn renumber(self, number: u8) -> u8 {
        if self.numbered_from_white {
            (self.square_count() + 1).saturating_sub(number)
        } else {
            number
        }
    }
}

/// The dark squares from rank `first` up to, but without, rank `end`.
const fn ranks(size: u8, first: u8, end: u8) -> u64 {
    let mut bits = 0;
    let mut rank = first;
    while rank < end {
        bits |= ((1 << (size / 2)) - 1) << (11 * rank).div_ceil(2);
        rank += 1;
    }
    bits
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(
            squares
                .into_iter()
                .fold(0, |all, square| all | square.bit()),
        )
    }
}
