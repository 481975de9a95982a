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
