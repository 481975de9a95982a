//! Moves, FEN and PDN as text: what people type, and properties of any text.

use damas::rules::{
    FenError, Notation, NotationError, Position, Rules,
    pdn::{GameResult, Reader, Record},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{position, random_game, read};

#[test]
fn a_move_reads_as_people_type_it_in_every_rule_set() {
    let spellings = [
        "{a}-{b}",
        "{a} {b}",
        "{a},{b}",
        "{a}–{b}",
        "{a} > {b}",
        "{a} to {b}",
        "{a} para {b}",
        "{a}x{b}",
        "{a}:{b}",
        "{a}×{b}",
        "1. {a}-{b}!",
        "  {a} - {b}  ",
        "`{a}-{b}`",
        "de {a} pra {b}",
        "{a} -> {b}",
    ];
    for &rules in Rules::ALL {
        let start = Position::start(rules);
        let board = rules.board();
        for &legal in start.legal_moves().iter() {
            let ends = [legal.from(), legal.to()];
            let names = [
                ends.map(|square| board.algebraic(square)),
                ends.map(|square| board.algebraic(square).to_uppercase()),
                ends.map(|square| board.number(square).to_string()),
                ends.map(|square| format!("{:02}", board.number(square))),
            ];
            for [a, b] in &names {
                for text in spellings.map(|spelling| spelling.replace("{a}", a).replace("{b}", b)) {
                    assert_eq!(read(&start, &text), Ok(legal), "{rules}: {text}");
                }
            }
            assert_eq!(read(&start, &names[1].concat()), Ok(legal));
        }
    }
}

#[test]
fn squares_are_numbered_from_each_sets_own_corner() {
    let firsts = [
        ("damas", "b8"),
        ("damas-10", "b10"),
        ("english", "b8"),
        ("portuguese", "h1"),
        ("italian", "a8"),
    ];
    for (rules, name) in firsts {
        let board = rules.parse::<Rules>().unwrap().board();
        assert_eq!(
            board.algebraic(
                board
                    .squares()
                    .find(|&square| board.number(square) == 1)
                    .unwrap()
            ),
            name
        );
    }
}

#[test]
fn a_capture_may_be_shortened_only_while_one_move_fits() {
    let one = position("damas", "W:Wa3,g1:Bb4,d6,f2,h8");
    for text in ["a3xc5xe7", "a3xe7", "a3xc5", "a3-c5-e7"] {
        assert_eq!(one.write(read(&one, text).unwrap()), "a3xc5xe7");
    }
    assert!(read(&position("damas", "W:Wc1:Bb2,b4,d2,d4"), "c1xc5").is_err());
    assert_eq!(
        "c3 ".repeat(70).parse::<Notation>(),
        Err(NotationError::TooLong)
    );
}

#[test]
fn a_fen_reads_in_its_usual_variations() {
    let clean = position("damas", "W:Wa1,c1,Kd4:Bb8,d8");
    for fen in [
        "W:Bb8,d8:Wa1,c1,Kd4",
        "w:wA1, C1, kD4:bB8, D8.",
        "[FEN \"W:W29,30,K18:B1-2\"]",
        "W:Wa1,c1,Kd4:Bb8,d8:H0:F1",
    ] {
        assert_eq!(Position::from_fen(Rules::DAMAS, fen), Ok(clean), "{fen}");
    }
    assert_eq!(position("damas", "B:W:Bh8").fen(), "B:W:Bh8");
    assert_eq!(
        Position::from_fen(Rules::DAMAS, "W:W17-32:B1"),
        Err(FenError::TooManyPieces(12))
    );
}

/// Text made of the pieces that our parsers look for, which gets much further than noise does.
fn near_miss() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        "[a-k][0-9]{1,2}",
        "[0-9]{1,4}",
        "[-x:,. \n(){}\\[\\]\"*]",
        "W:|:B|:W|K|1-0|\\[FEN \"|\"\\]",
        "\\PC"
    ];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(Rules::ALL)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn positions_moves_and_games_read_back_as_written(rules in any_rules(), seed: u64) {
        let game = random_game(rules, seed);
        for position in game.positions() {
            prop_assert_eq!(Position::from_fen(rules, &position.fen()), Ok(*position));
            for &legal in position.legal_moves().iter() {
                prop_assert_eq!(read(position, &position.write(legal)), Ok(legal));
            }
        }
        let text = Record::new(game.clone(), GameResult::Draw).to_string();
        let record = Reader::new(text.as_bytes()).next().unwrap().unwrap();
        prop_assert_eq!((record.game().moves(), record.result()), (game.moves(), GameResult::Draw));
    }

    #[test]
    fn any_text_is_a_legal_move_or_is_refused(rules in any_rules(), seed: u64, text in near_miss()) {
        let game = random_game(rules, seed);
        let position = game.positions()[game.moves().len() / 2];
        for length in [5, 8, usize::MAX] {
            let parsed = text.chars().take(length).collect::<String>().parse::<Notation>();
            let chosen = parsed.ok().and_then(|notation| notation.resolve(&position).ok());
            prop_assert!(chosen.is_none_or(|chosen| position.play(chosen).is_ok()));
        }
    }

    #[test]
    fn any_text_is_a_position_that_reads_back_or_is_refused(rules in any_rules(), white in near_miss(), black in "[Ka-j0-9,-]{0,8}") {
        for fen in [format!("W:W{white}:B{black}"), format!("B:W{black}:B"), white] {
            if let Ok(position) = Position::from_fen(rules, &fen) {
                prop_assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));
            }
        }
    }

    #[test]
    fn whatever_a_file_yields_is_written_stably(text in near_miss()) {
        for record in Reader::new(format!("[Event \"\"]{text}").as_bytes()).flatten() {
            let written = record.to_string();
            prop_assert_eq!(Reader::new(written.as_bytes()).next().unwrap().unwrap().to_string(), written);
        }
    }
}
