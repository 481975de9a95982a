//! The Frisian limit on non-capturing moves in a row by one king.

use super::moves::Move;

/// The non-capturing moves in a row that one king has just made, while its side has men.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    pub moves: u8,
    /// The index of that king's square, or zero if there are no moves.
    pub square: u8,
}

impl Streak {
    /// The king's bit, if there is a streak.
    pub const fn king(self) -> u64 {
        ((self.moves > 0) as u64) << self.square
    }

    /// The streak after its own side makes the move `played`. `limited` holds that side's kings if
    /// it has men, and is otherwise zero.
    pub fn after_own(self, played: Move, limited: u64) -> Self {
        let from = played.from.bit();
        if played.is_capture() || limited & from == 0 {
            return Self::default();
        }
        let earlier = if self.king() == from { self.moves } else { 0 };
        Self {
            moves: earlier + 1,
            square: played.to.index() as u8,
        }
    }

    /// The streak after the opponent makes the move `played`. `men` holds the men that the streak's
    /// side had before that move.
    pub fn after_reply(self, played: Move, men: u64) -> Self {
        let is_over = men & !played.captured == 0 || self.king() & played.captured != 0;
        if is_over { Self::default() } else { self }
    }
}
