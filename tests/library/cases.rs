//! Small positions on which draughts programs go wrong.

use damas::rules::{Color, Game, MoveError, Outcome, Position, Precedence};

use crate::{position, read};

/// The legal moves, with `K` after one that crowns.
fn moves(position: &Position) -> String {
    let legal = position.legal_moves();
    let mut written: Vec<String> = legal
        .iter()
        .map(|&one| position.write(one) + if one.crowns() { "K" } else { "" })
        .collect();
    written.sort();
    written.join(" ")
}

#[test]
fn each_position_has_exactly_its_moves() {
    let cases = [
        ("damas", "W:Wd4,h2:Bc3,h8", "d4-c5 d4-e5 h2-g3"),
        ("damas", "W:Wa3,g1:Bb4,d6,f2,h8", "a3xc5xe7 g1xe3"),
        ("damas", "W:Wb6:Bc7,e7,h8", "b6xd8K"),
        ("damas-10", "W:Wh8:Bg9,e9,a3", "h8xf10K"),
        ("damas", "W:Wc3:BKd4,h8", "c3xe5"),
        ("damas", "W:WKa1:Bd4,h8", "a1xe5"),
        ("damas-short", "W:WKa1:Bd4,h8", "a1-b2"),
        ("damas-short", "W:WKd4:Bc3,h8", "d4xb2"),
        ("damas", "W:WKd4:Bb2,f6,a7", "d4xa1xg7 d4xg7xa1"),
        ("damas", "W:WKa1:Bc3,d4", "a1-b2"),
        ("damas", "W:Wc1:Bb2,b4,d2,d4", "c1xa3xc5 c1xe3xc5"),
        ("damas-short", "W:WKc1:Bb2,b4,d2,d4,h8", "c1xa3xc5xe3xc1"),
        ("damas", "W:Wa3:Bb4,c5", ""),
        ("brazilian", "W:Wb6:Bc7,e7,h8", "b6xd8xf6"),
        (
            "russian",
            "W:Wb6:Bc7,e7,h8",
            "b6:d8:f6K b6:d8:g5K b6:d8:h4K",
        ),
        ("brazilian", "W:Wd4,h2:Bc3,h8", "d4xb2"),
        ("brazilian", "W:Wa3,g1:Bb4,d6,f2,h8", "a3xc5xe7"),
        ("brazilian", "W:WKa1:Bc3,f4", "a1xe5xg3 a1xe5xh2"),
        (
            "brazilian",
            "W:WKb8:Bc7,c5,d4,d2",
            "b8xd6xb4xe1 b8xe5xc3xe1",
        ),
        ("brazilian", "W:Wc1:Bb2,b4,d2,d4", "c1xa3xc5xe3xc1"),
        ("frisian", "W:We3:Be5,g7,j10", "38x18x20"),
        ("frisian", "W:Wa1,i1:BKb2,i3,i7", "50x30x10"),
        ("frisian", "W:Wa1,j2:BKa3,Ka7,h10,j4,j8", "46x26x6"),
        ("frysk", "W:Wa1,Kj2:Ba3,j8", "45x5"),
        ("frysk", "W:Wb8:Bc9,f10,i9,j4", "11x2x4x15"),
        ("frisian", "W:WK41,45:B3:H0:F9:+0+341", "45-40"),
        ("frisian", "W:W36,K45:B27,31:H0:F9:+0+345", ""),
        ("breakthrough", "W:Wb8:Bc9,e9,j4", "11x2x13"),
        ("breakthrough", "B:WK2:B35", ""),
        ("pool", "B:Wb2,d2,g5:Ba3,h6", "12x19 21x30x23"),
        ("pool", "W:WKa1:Bc3,f4", "29x15x24 29x15x28"),
        ("czech", "W:Wa3,Kh8:Bb4,d4,d6,e5,g7", "h8xf6"),
        ("spanish", "W:Wb1,h1:Bc2,Kg2,a8", "1x10"),
        ("casual", "W:Wa3,h2:Bb4,d6,h8", "21x14x7 28-24"),
    ];
    for (rules, fen, expected) in cases {
        assert_eq!(moves(&position(rules, fen)), expected, "{rules} {fen}");
    }
}

#[test]
fn hundreds_of_captures_fit_in_a_list() {
    assert_eq!(
        position(
            "damas-10",
            "W:WKf6:Bb4,b6,c9,d2,d4,e7,e9,g3,g5,g7,g9,i3,i5,i7,i9"
        )
        .legal_moves()
        .len(),
        783
    );
}

#[test]
fn a_circle_is_one_move_either_way_round_and_the_king_stays() {
    let start = position("damas-short", "W:WKc1:Bb2,b4,d2,d4,h8");
    for text in ["c1xa3xc5xe3xc1", "c1xe3xc5xa3xc1", "c1xc1", "c1xe3"] {
        assert_eq!(
            start.play(read(&start, text).unwrap()).unwrap().fen(),
            "B:WKc1:Bh8"
        );
    }
}

#[test]
fn a_blocked_player_loses_only_on_their_own_turn() {
    assert_eq!(
        Game::new(position("damas", "W:Wa3:Bb4,c5")).outcome(),
        Some(Outcome::Blocked {
            winner: Color::Black
        })
    );
    assert_eq!(Game::new(position("damas", "B:Wa3:Bb4,c5")).outcome(), None);
}

#[test]
fn a_capture_that_is_outranked_says_by_what() {
    let cases = [
        (
            "brazilian",
            "W:Wa3,g1:Bb4,d6,f2,h8",
            "g1xe3",
            Precedence::MostPieces,
        ),
        (
            "portuguese",
            "W:W10:B13,K14",
            "10x17",
            Precedence::MostKings,
        ),
        (
            "italian",
            "W:WK30:B10,12,18,K20,K26,27",
            "30x7",
            Precedence::EarliestKing,
        ),
    ];
    for (rules, fen, text, precedence) in cases {
        assert_eq!(
            read(&position(rules, fen), text),
            Err(MoveError::Outranked(precedence)),
            "{rules}"
        );
    }
}

#[test]
fn the_further_rule_sets_name_the_rule_that_is_broken() {
    let cases = [
        (
            "frisian",
            "W:Wa1,i1:BKb2,i3,i7",
            "a1xc3",
            MoveError::Outranked(Precedence::MostValue),
        ),
        (
            "frysk",
            "W:Wa1,Kj2:Ba3,j8",
            "a1xa5",
            MoveError::Outranked(Precedence::ByKing),
        ),
        (
            "frisian",
            "W:WK41,45:B3:+0+341",
            "41-37",
            MoveError::KingStopped,
        ),
        ("frisian", "W:We3:Bj10", "e3-e5", MoveError::NotDiagonal),
        (
            "frisian",
            "W:We3:Be5,g7,j10",
            "e3xe5",
            MoveError::MustCapture,
        ),
        (
            "czech",
            "W:Wa3,Kh8:Bb4,d4,d6,e5,g7",
            "a3xc5xe7",
            MoveError::Outranked(Precedence::ByKing),
        ),
        (
            "casual",
            "W:Wa3,h2:Bb4,d6,h8",
            "h2-g1",
            MoveError::ManMovesBackward,
        ),
    ];
    for (rules, fen, text, expected) in cases {
        assert_eq!(
            read(&position(rules, fen), text),
            Err(expected),
            "{rules} {text}"
        );
    }
}

#[test]
fn the_other_goals_end_a_game() {
    let outcome = |rules, fen, moves| {
        let mut game = Game::new(position(rules, fen));
        crate::play(&mut game, moves);
        game.outcome()
    };
    let winner = Color::White;
    assert_eq!(
        outcome("antidraughts", "W:Wa3:Bb4,c5", ""),
        Some(Outcome::OutOfMoves { winner })
    );
    assert_eq!(
        outcome("antidraughts", "B:Wd4:Be5", "e5xc3"),
        Some(Outcome::OutOfMoves { winner })
    );
    assert_eq!(
        outcome("breakthrough", "W:Wb8:Bc9,j4", "b8xd10"),
        Some(Outcome::Crowned { winner })
    );
    assert_eq!(outcome("breakthrough", "W:Wb8:Bc9,e9,j4", "b8xf8"), None);
}

#[test]
fn a_frisian_fen_keeps_the_count_of_king_moves() {
    let mut game = Game::new(position("frisian", "W:WK46,45:B1,2"));
    crate::play(&mut game, "46-41 1-6 41-47 6-11 47-42 11-16");
    assert_eq!(game.position().fen(), "W:W45,K42:B2,16:+0+342");
    assert_eq!(
        position("frisian", &game.position().fen()),
        *game.position()
    );
    crate::play(&mut game, "45-40");
    assert_eq!(game.position().fen(), "B:W40,K42:B2,16");
    for bad in [
        "W:W45,K42:B2:+0+341",
        "W:WK42:B2:+0+342",
        "W:W45,K42:B2:+0+442",
    ] {
        assert!(
            Position::from_fen("frisian".parse().unwrap(), bad).is_err(),
            "{bad}"
        );
    }
}

#[test]
fn a_move_may_name_only_its_first_file_or_be_split_into_jumps() {
    let start = position("russian", "W:W21-32:B1-12");
    for text in ["cd4", "CD4", "c-d4", "1. cd4!", "сd4"] {
        assert_eq!(read(&start, text), read(&start, "c3-d4"), "{text}");
    }
    let captures = position("russian", "W:Wd2:Be3,e5,h8");
    for text in ["d:d6", "df4", "d:f4:d6", "d2:f4 f4:d6", "de d2 para d6"] {
        assert_eq!(
            captures.write(read(&captures, text).unwrap()),
            "d2:f4:d6",
            "{text}"
        );
    }
    let two_fit = position("russian", "W:Wc3,Kc5:Bh8");
    assert!(matches!(read(&two_fit, "cd4"), Err(MoveError::Ambiguous(moves)) if moves.len() == 2));
    assert_eq!(read(&two_fit, "ab4"), Err(MoveError::NoPieceOnFile('a')));
}
