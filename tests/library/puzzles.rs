//! The shipped puzzles.

use std::collections::HashSet;

use damas::{
    engine::{
        Endgames, Engine,
        puzzles::{self, Motif, Shape},
    },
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
            "damas" | "brazilian" => 3_000,
            "international" | "english" | "russian" => 1_000,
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
        let shape = |game: &Game| Shape::of(&game.positions()[0], game.moves());
        assert_eq!(
            solutions.iter().map(shape).collect::<HashSet<_>>().len(),
            solutions.len()
        );
        assert!(
            puzzles::catalogue(rules)
                .iter()
                .all(|listing| !listing.motifs.is_empty()),
            "{rules}"
        );
        assert!(
            solutions.iter().all(|game| game.moves().len() % 2 == 1),
            "the solver moves last"
        );
        assert!((1..=3).all(|grade| puzzles::indices(rules, Some(grade)).len() >= least / 10));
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

fn combination(rules: Rules, fen: &str, moves: &str) -> puzzles::Puzzle {
    puzzles::read(rules, 0, &format!("1\t{fen}\t{moves}")).unwrap()
}

#[test]
fn a_combination_is_the_same_when_it_is_moved_mirrored_or_played_by_black() {
    let shape = |fen, moves| combination(Rules::DAMAS, fen, moves).shape();
    let first = shape("W:Wa1,b2,c3:Be5,e7", "c3-d4 e5xc3 b2xd4");
    assert_eq!(first, shape("W:Wc3,d4,e5:Bg7", "e5-f6 g7xe5 d4xf6"));
    assert_eq!(first, shape("W:Wg1,f2,e3:Bc5", "e3-d4 c5xe3 f2xd4"));
    assert_eq!(first, shape("B:Wd4:Bf6,g7,h8", "f6-e5 d4xf6 g7xe5"));
    assert_ne!(first, shape("W:Wd2,c3,e1:Be5", "c3-d4 e5xc3 d2xb4"));
}

#[test]
fn themes_follow_from_the_moves() {
    let motifs = |rules, fen, moves| combination(rules, fen, moves).motifs();
    let filler = "W:Wa1,b2,c3,h2,h4:Be5,e7,a7,b8,h8";
    assert_eq!(
        motifs(
            Rules::DAMAS,
            "W:Wa1,b2,c3,h2,h4:Be5,c5,a5,b8,h8",
            "c3-d4 e5xc3 b2xd4xb6"
        ),
        [Motif::TwoForOne]
    );
    assert_eq!(motifs(Rules::DAMAS, filler, "c3-d4 e5xc3 b2xd4"), []);
    assert_eq!(
        motifs(
            Rules::DAMAS,
            "W:Wa1,b2,c3:Be5,c5,Kc7",
            "c3-d4 e5xc3 b2xd4xb6xd8"
        ),
        [
            Motif::TrappedKing,
            Motif::Breakthrough,
            Motif::MultipleCapture,
            Motif::Ending
        ]
    );
    let has_majority = |rules| {
        puzzles::catalogue(rules)
            .iter()
            .any(|listing| listing.motifs.contains(&Motif::MajorityRule))
    };
    assert!(
        has_majority(Rules::BRAZILIAN)
            && !has_majority(Rules::DAMAS)
            && !has_majority(Rules::RUSSIAN)
    );
}
