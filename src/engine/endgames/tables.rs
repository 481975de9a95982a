//! One rule set's tables, as the engine uses them.

use std::io::{self, Read};

use super::{
    index::{Index, MAX_PIECES},
    proof::Budget,
    retrograde::Distances,
    verdict::{self, Verdict},
};
use crate::{
    engine::node::Node,
    rules::{Game, Move, Position, Rules},
};

/// The results of one rule set's positions with up to four pieces on 8×8, or three on 10×10.
///
/// ```
/// use std::sync::Arc;
///
/// use damas::engine::{Endgames, Engine, Limits};
/// use damas::rules::{Game, Position, Rules};
///
/// let mut engine = Engine::new();
/// engine.set_endgames(Some(Arc::new(Endgames::build(Rules::INTERNATIONAL))));
/// let game = Game::new(Position::from_fen(Rules::INTERNATIONAL, "W:WK1,K2:BK46")?);
/// let analysis = engine.analyse(&game, Limits::nodes(100_000)).expect("White has a move");
/// assert!(analysis.is_exact() && analysis.score().points() == 0);
/// # Ok::<(), damas::rules::FenError>(())
/// ```
pub struct Endgames {
    rules: Rules,
    distances: Distances,
}

impl Endgames {
    /// Works the tables out, which takes some seconds and up to 10 MB.
    pub fn build(rules: Rules) -> Self {
        Self::up_to(rules, MAX_PIECES)
    }

    /// Tables with fewer pieces than usual, which are quick to build.
    #[doc(hidden)]
    pub fn up_to(rules: Rules, pieces: usize) -> Self {
        Self {
            rules,
            distances: Distances::solve(Index::new(rules), pieces.min(Self::most_pieces(rules))),
        }
    }

    /// The tables' entries, in parts.
    pub(crate) fn parts(&self) -> &[Vec<u8>] {
        self.distances.tables()
    }

    /// Reads the `parts` of built tables, one after another. It does not check them.
    pub(crate) fn read(rules: Rules, source: &mut impl Read) -> io::Result<Self> {
        let distances = Distances::read(Index::new(rules), Self::most_pieces(rules), source)?;
        Ok(Self { rules, distances })
    }

    /// The rule set.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the tables of its rule set have this position.
    pub const fn cover(position: &Position) -> bool {
        (position.own | position.enemy).count_ones() as usize <= Self::most_pieces(position.rules)
    }

    const fn most_pieces(rules: Rules) -> usize {
        if rules.board().size() == 8 {
            MAX_PIECES
        } else {
            MAX_PIECES - 1
        }
    }

    /// A node's score, with a win's distance counted from the root. `None` unless the tables give a
    /// draw, or a win that comes before any draw count can run out.
    #[inline(always)]
    pub(crate) fn sure_score(&self, node: &Node) -> Option<i32> {
        let score = self.distances.score(&node.position)?;
        let is_in_time = score
            .plies_to_end()
            .is_none_or(|plies| plies <= node.counters.safe_plies(&node.position));
        is_in_time.then(|| score.0 - score.0.signum() * node.ply as i32)
    }

    /// What the best of `moves` leads to, under the draw counts as they stand in `game`.
    pub(crate) fn verdict(&self, game: &Game, moves: &[Move], is_spent: Budget) -> Option<Verdict> {
        verdict::find(&self.distances, game, moves, is_spent)
    }
}
