//! Where the pieces stand and who is to move.

use super::{
    board::{Square, Squares},
    by_color::ByColor,
    moves::Move,
    piece::{Color, Piece},
    sets::Rules,
    spec::Goal,
    streak::Streak,
};

/// A position under one rule set. It is valid by construction.
///
/// ```
/// use damas::rules::{Color, Position, Rules};
///
/// let start = Position::start(Rules::DAMAS);
/// let moves = start.legal_moves();
/// assert_eq!(moves.len(), 7);
/// assert_eq!(start.play(moves[0])?.turn(), Color::Black);
/// # Ok::<(), damas::rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) own: u64,
    pub(crate) enemy: u64,
    pub(crate) kings: u64,
    pub(crate) turn: Color,
    pub(crate) rules: Rules,
    /// White's and Black's.
    pub(crate) streaks: ByColor<Streak>,
}

impl Position {
    /// The position in which a game starts.
    pub fn start(rules: Rules) -> Self {
        let men = |color| rules.board().home_rows(color, rules.0.rows_of_men);
        let turn = rules.first_to_move();
        Self {
            own: men(turn),
            enemy: men(!turn),
            ..Self::without_pieces(rules, turn)
        }
    }

    pub(crate) fn without_pieces(rules: Rules, turn: Color) -> Self {
        Self {
            own: 0,
            enemy: 0,
            kings: 0,
            turn,
            rules,
            streaks: Default::default(),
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
    #[inline(always)]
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
            streaks: if self.rules.0.king_move_limit.is_some() {
                self.streaks_after(legal)
            } else {
                self.streaks
            },
        }
    }

    #[cold]
    fn streaks_after(self, legal: Move) -> ByColor<Streak> {
        let limited = if self.own & !self.kings == 0 {
            0
        } else {
            self.own & self.kings
        };
        ByColor::from_fn(|color| {
            let streak = self.streaks[color];
            if color == self.turn {
                streak.after_own(legal, limited)
            } else {
                streak.after_reply(legal, self.enemy & !self.kings)
            }
        })
    }

    /// The bit of the mover's king that has reached its limit of non-capturing moves, or zero.
    #[inline]
    pub(crate) fn stopped_king(&self) -> u64 {
        let Some(limit) = self.rules.0.king_move_limit else {
            return 0;
        };
        let streak = self.streaks[self.turn];
        if streak.moves >= limit {
            streak.king()
        } else {
            0
        }
    }

    /// The same pieces with the other side to move.
    #[inline]
    pub(crate) fn passed(&self) -> Self {
        Self {
            own: self.enemy,
            enemy: self.own,
            turn: !self.turn,
            ..*self
        }
    }

    /// Whether the first king wins under these rules, and a king has been made.
    #[inline]
    pub(crate) fn is_won_by_crowning(&self) -> bool {
        self.kings != 0 && self.rules.0.goal == Goal::FirstKing
    }

    /// Who has won, given that there is no legal move.
    #[inline]
    pub(crate) fn winner_without_a_move(&self) -> Color {
        let has_first_king = self.is_won_by_crowning() && self.enemy & self.kings == 0;
        if has_first_king || self.rules.0.goal == Goal::NoMove {
            self.turn
        } else {
            !self.turn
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
