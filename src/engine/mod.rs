//! The computer player: from a game to its best move.
//!
//! ```
//! use damas::engine::{Engine, Limits};
//! use damas::rules::{Game, Position, Rules};
//!
//! let game = Game::new(Position::from_fen(Rules::DAMAS, "W:Wa3,g1:Bb4,d6,f2,h8")?);
//! let analysis = Engine::new().analyse(&game, Limits::nodes(10_000)).expect("White has a move");
//! assert_eq!(game.position().write(analysis.best()), "a3xc5xe7");
//! # Ok::<(), damas::rules::FenError>(())
//! ```

/// Embeds one file of an assets folder for each rule set, beside the set's name.
macro_rules! by_rule_set {
    ($include:ident, $folder:literal, $extension:literal) => {
        by_rule_set!($include, $folder, $extension: "damas" "damas-short" "damas-10" "damas-10-short" "brazilian"
            "international" "english" "russian" "portuguese" "italian")
    };
    ($include:ident, $folder:literal, $extension:literal: $($name:literal)*) => {
        [$(($name, $include!(concat!("../../assets/", $folder, "/", $name, ".", $extension)))),*]
    };
}

mod analysis;
mod evaluation;
#[doc(hidden)]
pub mod features;
mod level;
#[doc(hidden)]
pub mod puzzles;
pub(crate) mod review;
mod search;
mod transposition;

use std::sync::Arc;

pub use analysis::{Analysis, Limits, Score};
pub use level::Level;

use self::{
    evaluation::{Evaluator, Weights},
    level::Handicap,
    search::Search,
    transposition::TranspositionTable,
};
use crate::rules::Game;

/// A searcher with its memory, 4 MB. It runs on the caller's thread.
pub struct Engine {
    table: TranspositionTable,
    weights: Weights,
    prunes: bool,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine at full strength.
    pub fn new() -> Self {
        Self { table: TranspositionTable::default(), weights: Weights::Trained, prunes: true }
    }

    /// The best move and its line, or `None` if there is no legal move.
    pub fn analyse(&mut self, game: &Game, limits: Limits) -> Option<Analysis> {
        self.analyse_with(game, limits, |_| {})
    }

    /// Like [`analyse`](Self::analyse), and reports each depth as it is finished.
    pub fn analyse_with(&mut self, game: &Game, limits: Limits, report: impl FnMut(&Analysis)) -> Option<Analysis> {
        let evaluator = Evaluator::new(game.position().rules(), &self.weights);
        Search::new(&mut self.table, evaluator, limits, self.prunes).run(game, report)
    }

    /// The move that `level` plays. The same game, level and seed always give the same move.
    pub fn play(&mut self, game: &Game, level: Level, seed: u64) -> Option<Analysis> {
        let Handicap { limits, noise, uses_patterns } = level.handicap(game.position());
        let weights = if uses_patterns { &self.weights } else { &Weights::Material };
        let evaluator = Evaluator::new(game.position().rules(), weights).with_noise(noise, seed);
        Search::new(&mut self.table, evaluator, limits, self.prunes).run(game, |_| {})
    }

    /// An engine that counts only material, to measure the evaluation against.
    #[doc(hidden)]
    pub fn counting_material() -> Self {
        Self { weights: Weights::Material, ..Self::new() }
    }

    /// An engine with weights in training.
    #[doc(hidden)]
    pub fn with_weights(weights: Arc<[u8]>) -> Self {
        Self { weights: Weights::Given(weights), ..Self::new() }
    }

    /// An engine that searches every move to full depth, to measure pruning against.
    #[doc(hidden)]
    pub fn without_pruning() -> Self {
        Self { prunes: false, ..Self::new() }
    }
}
