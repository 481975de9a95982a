//! Games to test with.

use damas::rules::{Game, Position, Rules};

/// A game of seeded random moves, to its end.
pub fn random_game(rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(Position::start(rules));
    let mut rng = fastrand::Rng::with_seed(seed);
    while game.outcome().is_none() {
        game.play(*rng.choice(game.position().legal_moves().iter()).unwrap())
            .unwrap();
    }
    game
}
