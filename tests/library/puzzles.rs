//! The shipped puzzles.

use std::collections::HashSet;

use damas::{
    engine::{Engine, puzzles},
    rules::{Game, Rules},
};

fn solutions(rules: Rules) -> Vec<Game> {
    let solution = |index| {
        puzzles::get(rules, index)
            .unwrap_or_else(|| panic!("{rules} puzzle {index} is illegal"))
            .solution
    };
    puzzles::indices(rules, None)
        .into_iter()
        .map(solution)
        .collect()
}

#[test]
fn every_puzzle_is_legal_graded_and_unlike_the_others() {
    for &rules in Rules::ALL {
        let solutions = solutions(rules);
        let least = if [Rules::DAMAS, Rules::BRAZILIAN, Rules::INTERNATIONAL].contains(&rules) {
            300
        } else {
            50
        };
        assert!(solutions.len() >= least, "{rules}");
        assert_eq!(
            solutions
                .iter()
                .map(|game| game.positions()[0].fen())
                .collect::<HashSet<_>>()
                .len(),
            solutions.len()
        );
        assert_eq!(
            solutions
                .iter()
                .map(Game::moves)
                .collect::<HashSet<_>>()
                .len(),
            solutions.len()
        );
        assert!(
            solutions.iter().all(|game| game.moves().len() % 2 == 1),
            "the solver moves last"
        );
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
            if !puzzles::is_sound(
                &mut engine,
                game.positions()[0],
                game.moves(),
                2 * puzzles::PROOF_NODES,
                0,
            ) {
                unsound.push((rules, index));
            }
        }
    }
    assert_eq!(unsound, []);
}

/// How many puzzles each rule set was released with, and the FNV-1a hash of their positions in order.
const RELEASED: [(&str, usize, u64); 10] = [
    ("damas", 300, 0xd6e767d7eed88a4a),
    ("damas-short", 50, 0x64247c8b8e8524d3),
    ("damas-10", 50, 0xa8635b8860323df4),
    ("damas-10-short", 50, 0x15c29d34ee9bea5f),
    ("brazilian", 300, 0x6125b28cc464d221),
    ("international", 300, 0xb6f9315b41d55cd3),
    ("english", 50, 0xf3fef7ed237e9eb6),
    ("russian", 50, 0xdef269305d783bec),
    ("portuguese", 50, 0x8550bc04a3622df6),
    ("italian", 50, 0x27d07b812bc0e3ba),
];

/// A posted button names a puzzle by its number.
#[test]
fn released_puzzles_keep_their_numbers() {
    for (name, count, released) in RELEASED {
        let positions: String = solutions(name.parse().unwrap())[..count]
            .iter()
            .map(|game| game.positions()[0].fen())
            .collect();
        let hash = positions
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            });
        assert_eq!(hash, released, "{name}");
    }
}
