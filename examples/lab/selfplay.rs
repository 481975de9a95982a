//! Games of the engine against itself.

use damas::{
    engine::{Engine, Limits, Score},
    rules::{Game, Position, Rules},
};
use fastrand::Rng;

/// A game of up to `plies` random moves.
pub fn random_opening(rules: Rules, plies: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(Position::start(rules));
    for _ in 0..plies {
        if rng
            .choice(game.position().legal_moves().iter())
            .is_none_or(|&random| game.play(random).is_err())
        {
            break;
        }
    }
    game
}

/// Plays `game` to its end, and returns the score found before each move.
pub fn finish(game: &mut Game, engine: &mut Engine, nodes: u64) -> Vec<Score> {
    let mut scores = Vec::new();
    while game.outcome().is_none()
        && let Some(analysis) = engine.analyse(game, Limits::nodes(nodes).hurrying_when_forced())
        && game.play(analysis.best()).is_ok()
    {
        scores.push(analysis.score());
    }
    scores
}
