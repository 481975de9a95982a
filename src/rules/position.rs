//! Where the pieces stand and who is to move.

use super::{
    board::{Square, Squares},
    moves::Move,
    piece::{Color, Piece},
    sets::Rules,
};

/// A position under one rule set. It is valid by construction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) own: u64,
    pub(crate) enemy: u64,
    pub(crate) kings: u64,
    pub(crate) turn: Color,
    pub(crate) rules: Rules,
}

impl Position {
    /// The position in which a game starts.
    pub fn start(rules: Rules) -> Self {
        let men = |color| rules.board().home_rows(color, rules.0.rows_of_men);
        let turn = rules.first_to_move();
        Self {
            own: men(turn),
            enemy: men(!turn),
            kings: 0,
            turn,
            rules,
        }
    }

    /// The rule set.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The squares of one side's men and kings.
    #[inline]
    pub fn pieces(&self, color: Color) -> Squares {
        Squares(if color == self.turn {
            self.own
        } else {
            self.enemy
        })
    }

    /// What stands on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL
            .into_iter()
            .find(|&color| self.pieces(color).contains(square))?;
        Some(Piece {
            color,
            king: self.kings & square.bit() != 0,
        })
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(&self, legal: Move) -> Self {
        let from = legal.from.bit();
        let to = legal.to.bit();
        let is_king = legal.crowns || self.kings & from != 0;
        Self {
            own: self.enemy & !legal.captured,
            enemy: self.own & !from | to,
            kings: self.kings & !(from | legal.captured) | if is_king { to } else { 0 },
            turn: !self.turn,
            rules: self.rules,
        }
    }

    #[inline]
    pub(crate) const fn empty(&self) -> u64 {
        self.rules.0.board.mask & !(self.own | self.enemy)
    }

    #[inline]
    pub(crate) const fn targets_of_men(&self) -> u64 {
        if self.rules.0.men_capture_kings {
            self.enemy
        } else {
            self.enemy & !self.kings
        }
    }

    /// The squares of one side's men, and of its kings, in the order that its players name them.
    pub(crate) fn listed(&self, color: Color) -> (Vec<Square>, Vec<Square>) {
        let mut squares: Vec<Square> = self.pieces(color).collect();
        squares.sort_by_key(|&square| self.rules.reading_order(square));
        squares
            .into_iter()
            .partition(|square| self.kings & square.bit() == 0)
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.rules, self.fen())
    }
}
