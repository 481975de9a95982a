//! A game: a start position, its moves, and how they end it.

use super::{
    counters::Counters,
    draws::{Countdown, DrawRule},
    generator,
    moves::{IllegalMove, Move},
    piece::Color,
    position::Position,
};

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The loser has no piece left.
    Captured {
        /// Who won.
        winner: Color,
    },
    /// The loser has pieces but no move.
    Blocked {
        /// Who won.
        winner: Color,
    },
    /// In antidraughts, the winner has no piece or no move left.
    OutOfMoves {
        /// Who won.
        winner: Color,
    },
    /// In breakthrough, the winner has made the first king.
    Crowned {
        /// Who won.
        winner: Color,
    },
    /// A draw rule applies.
    Drawn(DrawRule),
}

impl Outcome {
    /// The winner, unless it is a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Captured { winner }
            | Self::Blocked { winner }
            | Self::OutOfMoves { winner }
            | Self::Crowned { winner } => Some(winner),
            Self::Drawn(_) => None,
        }
    }
}

/// The ply, from 0, at which move `number` is played from `position`.
pub(super) fn ply_of(number: usize, position: &Position) -> usize {
    2 * (number - 1) + usize::from(position.turn() != position.rules().first_to_move())
}

/// A start position and the moves played from it.
///
/// ```
/// use damas::rules::{Game, Position, Rules};
///
/// let mut game = Game::new(Position::start(Rules::DAMAS));
/// let first = game.position().legal_moves()[0];
/// game.play(first)?;
/// assert_eq!(game.outcome(), None);
/// assert_eq!(game.undo(), Some(first));
/// # Ok::<(), damas::rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    moves: Vec<Move>,
    /// Includes the start, so it is one longer than `moves`. So is `counters`.
    positions: Vec<Position>,
    counters: Vec<Counters>,
    /// The number of its first move, which is more than 1 in a fragment from a book.
    pub(crate) first_number: usize,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self {
            moves: Vec::new(),
            positions: vec![start],
            counters: vec![Counters::starting_at(&start)],
            first_number: 1,
        }
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Every position from the start to the current one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays a legal move in a game that is not over.
    ///
    /// # Errors
    ///
    /// [`IllegalMove`] if `chosen` is not legal in the current position, or if the game already has
    /// an [outcome](Self::outcome). The game is then unchanged.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.position().play(chosen)?;
        if self.outcome().is_some() {
            return Err(IllegalMove);
        }
        self.push(chosen);
        Ok(())
    }

    /// Adds a move that is known to be legal. It ignores automatic draws, since games in files may
    /// continue past one.
    pub(crate) fn push(&mut self, legal: Move) {
        let after = self.position().after(legal);
        self.counters
            .push(self.counters().after(self.position(), legal, &after));
        self.positions.push(after);
        self.moves.push(legal);
    }

    /// How many plies come before its first, as moves are numbered. A game in which the second
    /// player starts skips the first half of a move.
    pub(crate) fn first_ply(&self) -> usize {
        ply_of(self.first_number, &self.positions[0])
    }

    /// The game as it stood after `plies`.
    pub(crate) fn up_to(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        Self {
            moves: self.moves[..plies].to_vec(),
            positions: self.positions[..=plies].to_vec(),
            counters: self.counters[..=plies].to_vec(),
            first_number: self.first_number,
        }
    }

    /// Takes the last move back, with its effect on the draw counts.
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        self.positions.pop();
        self.counters.pop();
        Some(undone)
    }

    /// How the game has ended, if it has. A winning move wins even if a draw count runs out with
    /// it.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if generator::count(position) == 0 {
            let winner = position.winner_without_a_move();
            return Some(if position.is_won_by_crowning() {
                Outcome::Crowned { winner }
            } else if winner == position.turn {
                Outcome::OutOfMoves { winner }
            } else if position.own == 0 {
                Outcome::Captured { winner }
            } else {
                Outcome::Blocked { winner }
            });
        }
        if let Some(count) = self.countdowns().find(|count| count.plies_left() == 0) {
            return Some(Outcome::Drawn(count.rule()));
        }
        let limit = position
            .rules
            .0
            .repetitions
            .filter(|_| position.kings != 0)?;
        let seen = self
            .positions
            .iter()
            .filter(|&earlier| earlier == position)
            .count();
        (seen >= limit).then_some(Outcome::Drawn(DrawRule::Repetition))
    }

    /// The draw counts that are running.
    pub fn countdowns(&self) -> impl Iterator<Item = Countdown> + use<> {
        self.counters().running(self.position())
    }

    pub(crate) fn counters(&self) -> Counters {
        self.counters[self.moves.len()]
    }
}
