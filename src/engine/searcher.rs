//! The engine as its callers see it.

use std::sync::Arc;

use super::{
    analysis::{Analysis, Limits},
    evaluation::{Evaluator, Weights},
    level::{Handicap, Level},
    search::{Pruning, Search},
    transposition::TranspositionTable,
};
use crate::rules::Game;

/// A searcher with its memory, 4 MB. It runs on the caller's thread.
pub struct Engine {
    table: TranspositionTable,
    weights: Weights,
    pruning: Pruning,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine at full strength.
    pub fn new() -> Self {
        Self {
            table: TranspositionTable::default(),
            weights: Weights::Trained,
            pruning: Pruning::On,
        }
    }

    /// The best move and its line, or `None` if there is no legal move.
    pub fn analyse(&mut self, game: &Game, limits: Limits) -> Option<Analysis> {
        self.analyse_with(game, limits, |_| {})
    }

    /// Like [`analyse`](Self::analyse), and reports each depth as it is finished.
    pub fn analyse_with(
        &mut self,
        game: &Game,
        limits: Limits,
        report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let evaluator = Evaluator::new(game.position().rules(), &self.weights);
        Search::new(&mut self.table, evaluator, limits, self.pruning).run(game, report)
    }

    /// The move that `level` plays. The same game, level and seed always give the same move.
    pub fn play(&mut self, game: &Game, level: Level, seed: u64) -> Option<Analysis> {
        let Handicap {
            limits,
            noise,
            uses_patterns,
        } = level.handicap(game.position());
        let weights = if uses_patterns {
            &self.weights
        } else {
            &Weights::Material
        };
        let evaluator = Evaluator::new(game.position().rules(), weights).with_noise(noise, seed);
        Search::new(&mut self.table, evaluator, limits, self.pruning).run(game, |_| {})
    }

    /// An engine that counts only material, to measure the evaluation against.
    #[doc(hidden)]
    pub fn counting_material() -> Self {
        Self {
            weights: Weights::Material,
            ..Self::new()
        }
    }

    /// An engine with weights in training.
    #[doc(hidden)]
    pub fn with_weights(weights: Arc<[u8]>) -> Self {
        Self {
            weights: Weights::Given(weights),
            ..Self::new()
        }
    }

    /// An engine that searches every move to full depth, to measure pruning against.
    #[doc(hidden)]
    pub fn without_pruning() -> Self {
        Self {
            pruning: Pruning::Off,
            ..Self::new()
        }
    }
}
