//! Lines that give a piece away, force every reply, and end by taking more back or by crowning.

use damas::{
    engine::{Engine, Limits},
    rules::{Color, Game, Move, Position},
};

const MOST_PLIES: usize = 11;
/// A line is followed no further once it has given this many pieces away.
const MOST_GIVEN: i32 = 4;
/// The most pieces that a king is worth giving.
const MOST_GIVEN_TO_CROWN: i32 = 2;

/// A position with about even material, in which the solver has a real choice.
pub struct Start {
    pub position: Position,
    solver: Color,
}

impl Start {
    pub fn new(position: Position) -> Option<Self> {
        let solver = position.turn();
        let moves = position.legal_moves();
        let is_open =
            lead(&position, solver).abs() <= 1 && moves.len() >= 3 && !must_capture(&moves);
        is_open.then_some(Self { position, solver })
    }

    /// A combination that works against every reply. It only counts pieces, so it is far quicker
    /// than a search, but the line may still lose.
    pub fn forcing_line(&self) -> Option<Vec<Move>> {
        self.force(&self.position, MOST_PLIES)
    }

    fn force(&self, position: &Position, plies_left: usize) -> Option<Vec<Move>> {
        position.legal_moves().iter().find_map(|&tried| {
            let after = position.play(tried).ok()?;
            let replies = after.legal_moves();
            if !must_capture(&replies) {
                return self.pays_off(tried, &after).then(|| vec![tried]);
            }
            if plies_left < 3 || self.gain(&after) < -MOST_GIVEN {
                return None;
            }
            let mut longest = Vec::new();
            for &reply in replies.iter() {
                let rest = self.force(&after.play(reply).ok()?, plies_left - 2)?;
                if rest.len() + 2 > longest.len() {
                    longest = [vec![tried, reply], rest].concat();
                }
            }
            Some(longest)
        })
    }

    /// The engine's line with the best defence, if it is a combination that scores `least`.
    pub fn best_line(&self, engine: &mut Engine, limits: Limits, least: i32) -> Option<Vec<Move>> {
        let mut game = Game::new(self.position);
        while game.moves().len() < MOST_PLIES {
            let found = engine.analyse(&game, limits)?;
            if found.score().points() < least {
                return None;
            }
            game.play(found.best()).ok()?;
            if !must_capture(&game.position().legal_moves()) {
                return self
                    .pays_off(found.best(), game.position())
                    .then(|| game.moves().to_vec());
            }
            let reply = engine.analyse(&game, limits.hurrying_when_forced())?.best();
            game.play(reply).ok()?;
        }
        None
    }

    fn pays_off(&self, last: Move, end: &Position) -> bool {
        let least = if last.crowns() {
            -MOST_GIVEN_TO_CROWN
        } else {
            1
        };
        last.is_capture() && self.gain(end) >= least
    }

    /// The pieces that the solver has won since the start.
    fn gain(&self, now: &Position) -> i32 {
        lead(now, self.solver) - lead(&self.position, self.solver)
    }
}

fn lead(position: &Position, color: Color) -> i32 {
    position.pieces(color).len() as i32 - position.pieces(!color).len() as i32
}

fn must_capture(moves: &[Move]) -> bool {
    moves.first().is_some_and(|legal| legal.is_capture())
}
