//! The shipped puzzles.

use std::collections::HashSet;

use damas::{
    engine::{Engine, puzzles},
    rules::{Game, Rules},
};

fn solutions(rules: Rules) -> Vec<Game> {
    let solution =
        |index| puzzles::get(rules, index).unwrap_or_else(|| panic!("{rules} puzzle {index} is illegal")).solution;
    puzzles::indices(rules, None).into_iter().map(solution).collect()
}

#[test]
fn every_puzzle_is_legal_graded_and_unlike_the_others() {
    for &rules in Rules::ALL {
        let solutions = solutions(rules);
        let least = if [Rules::DAMAS, Rules::BRAZILIAN, Rules::INTERNATIONAL].contains(&rules) { 300 } else { 50 };
        assert!(solutions.len() >= least, "{rules}");
        assert_eq!(
            solutions.iter().map(|game| game.positions()[0].fen()).collect::<HashSet<_>>().len(),
            solutions.len()
        );
        assert_eq!(solutions.iter().map(Game::moves).collect::<HashSet<_>>().len(), solutions.len());
        assert!(solutions.iter().all(|game| game.moves().len() % 2 == 1), "the solver moves last");
        assert!((1..=3).all(|grade| puzzles::indices(rules, Some(grade)).len() >= least / 4));
    }
}

/// With a search of another depth than the miner's, so that this is more than its echo.
#[test]
#[ignore = "slow"]
fn slow_each_solution_is_the_only_one() {
    let mut engine = Engine::new();
    let mut unsound = Vec::new();
    for &rules in Rules::ALL {
        for (index, game) in solutions(rules).iter().enumerate() {
            if !puzzles::is_sound(&mut engine, game.positions()[0], game.moves(), 2 * puzzles::PROOF_NODES, 0) {
                unsound.push((rules, index));
            }
        }
    }
    assert_eq!(unsound, []);
}
