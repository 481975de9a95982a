//! The shipped puzzles.

use std::collections::HashSet;

use damas::{
    engine::{Endgames, Engine, puzzles},
    rules::{Game, Notation, Position, Rules},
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
        // Retired puzzles count against these. Mining finds few or none for some rule sets.
        let least = match rules.name() {
            "damas" | "brazilian" | "international" => 240,
            "casual" | "antidraughts" => 0,
            _ => 20,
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

/// The check of `lab retire`, which must find nothing more to retire.
#[test]
#[ignore = "slow"]
fn slow_each_solution_is_the_only_one_and_wins() {
    let mut engine = Engine::new();
    let mut unsound = Vec::new();
    for &rules in Rules::ALL {
        engine.set_endgames(Some(Endgames::build(rules).into()));
        for (index, game) in puzzles::indices(rules, None)
            .into_iter()
            .zip(solutions(rules))
        {
            if !puzzles::passes_check(&mut engine, &game, puzzles::CHECK_NODES) {
                unsound.push((rules, index));
            }
        }
    }
    assert_eq!(unsound, []);
}

#[test]
fn a_gain_that_leaves_a_drawn_ending_is_no_win() {
    let wins = |fen, capture: &str| {
        let mut game = Game::new(Position::from_fen(Rules::BRAZILIAN, fen).unwrap());
        let notation: Notation = capture.parse().unwrap();
        game.play(notation.resolve(game.position()).unwrap())
            .unwrap();
        puzzles::wins_to_the_end(&mut Engine::new(), &game)
    };
    assert!(wins("W:WKa3,Kc1,e1,g3:Bb4,b8", "a3xc5"));
    assert!(!wins("W:WKa3,Kc1:Bb4,Kh8", "a3xc5"));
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
        let positions: String = (0..count)
            .map(|index| {
                puzzles::get(name.parse().unwrap(), index)
                    .unwrap()
                    .solution
                    .positions()[0]
                    .fen()
            })
            .collect();
        assert_eq!(crate::hash(&positions), released, "{name}");
    }
}

#[test]
fn a_retired_puzzle_still_opens_but_is_never_set() {
    let mut retired = 0;
    for (name, count, _) in RELEASED {
        let rules = name.parse().unwrap();
        let in_use = puzzles::indices(rules, None);
        for index in 0..count {
            let daily = puzzles::daily_index(rules, index).unwrap();
            let is_retired = puzzles::get(rules, index).unwrap().grade == 0;
            assert_eq!(
                (in_use.contains(&index), daily == index),
                (!is_retired, !is_retired)
            );
            assert!(in_use.contains(&daily));
            retired += usize::from(is_retired);
        }
    }
    assert!(retired > 0);
}
