//! Numbering the positions that have a given number of pieces.
//!
//! A placement is one kind of piece on one square, as the side to move sees it. A position is a set
//! of placements, and its number is that set's rank in the combinatorial number system.

use crate::{
    engine::features,
    rules::{ByColor, Color, Position, Rules, Square, Squares, streak::Streak},
};

/// The most pieces that any table has.
pub(super) const MAX_PIECES: usize = 4;

pub(super) struct Index {
    rules: Rules,
    /// Each placement's number, by kind and bit. The kinds are the mover's men and kings, then the
    /// other side's.
    numbers: [[u8; 64]; 4],
    placements: Vec<(usize, Square)>,
    /// `choose[k][n]` is the number of ways to pick `k` of `n`.
    choose: [Vec<usize>; MAX_PIECES + 1],
    /// How many lengths a king's streak can have, including zero. One streak is enough, since with
    /// three pieces at most one king has a streak.
    pub streak_states: usize,
}

impl Index {
    pub fn new(rules: Rules) -> Self {
        let board = rules.board();
        let men = |color| board.mask & !board.crowning_row(color);
        let mut numbers = [[0; 64]; 4];
        let mut placements = Vec::new();
        for (kind, squares) in [men(Color::White), board.mask, men(Color::Black), board.mask]
            .into_iter()
            .enumerate()
        {
            for square in Squares(squares) {
                numbers[kind][square.index()] = placements.len() as u8;
                placements.push((kind, square));
            }
        }
        let ways = |k: usize, n: usize| {
            (0..k).fold(1, |ways, picked| {
                ways * n.saturating_sub(picked) / (picked + 1)
            })
        };
        let choose = std::array::from_fn(|k| (0..=placements.len()).map(|n| ways(k, n)).collect());
        let streak_states = 1 + usize::from(rules.0.king_move_limit.unwrap_or(0));
        Self {
            rules,
            numbers,
            placements,
            choose,
            streak_states,
        }
    }

    pub fn len(&self, pieces: usize) -> usize {
        self.choose[pieces][self.placements.len()] * self.streak_states
    }

    #[inline]
    pub fn number(&self, position: &Position) -> usize {
        let [own, enemy, kings] = features::pack(position);
        let mut rank = 0;
        let mut placed = 0;
        for (numbers, pieces) in
            self.numbers
                .iter()
                .zip([own & !kings, own & kings, enemy & !kings, enemy & kings])
        {
            for square in Squares(pieces) {
                placed += 1;
                rank += self.choose[placed][usize::from(numbers[square.index()])];
            }
        }
        let ByColor { white, black } = position.streaks;
        rank * self.streak_states + usize::from(white.moves.max(black.moves))
    }

    /// The position with this number, with White to move. `None` if it is impossible, or if a side
    /// has no pieces.
    pub fn position(&self, pieces: usize, number: usize) -> Option<Position> {
        let mut rank = number / self.streak_states;
        let mut kinds = [0; 4];
        for placed in (1..=pieces).rev() {
            let placement = self.choose[placed].partition_point(|&ways| ways <= rank) - 1;
            rank -= self.choose[placed][placement];
            let (kind, square) = self.placements[placement];
            kinds[kind] |= square.bit();
        }
        let mut position = Position {
            own: kinds[0] | kinds[1],
            enemy: kinds[2] | kinds[3],
            kings: kinds[1] | kinds[3],
            ..Position::without_pieces(self.rules, Color::White)
        };
        let moves = (number % self.streak_states) as u8;
        if moves > 0 {
            let side = (0..2).find(|side| kinds[2 * side] != 0 && kinds[2 * side + 1] != 0)?;
            position.streaks[Color::ALL[side]] = Streak {
                moves,
                square: Square::lowest(kinds[2 * side + 1]).index() as u8,
            };
        }
        let shares_no_square = (position.own | position.enemy).count_ones() as usize == pieces;
        (shares_no_square && position.own != 0 && position.enemy != 0).then_some(position)
    }
}
