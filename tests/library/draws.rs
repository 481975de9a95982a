//! Each draw rule, on both sides of its limit.

use damas::rules::{Color, DrawRule, Game, Move, Outcome, Position, Rules};
use fastrand::Rng;

use crate::{play, position};

/// Adds plies in which only kings move, nothing can be captured and no position comes up again.
/// It fails if the game ends before the last of them.
fn wander(game: &mut Game, plies: usize, may_stand: impl Fn(&Position) -> bool) {
    let goal = game.moves().len() + plies;
    let mut rng = Rng::with_seed(1);
    let floor = game.moves().len();
    for _ in 0..100_000 {
        if game.moves().len() == goal {
            return;
        }
        assert_eq!(
            game.outcome(),
            None,
            "after {} plies from {:?}",
            game.moves().len(),
            game.positions()[0]
        );
        let is_calm = |legal: &&Move| {
            let before = game.position();
            let after = game.position().play(**legal).unwrap();
            let is_quiet = after
                .legal_moves()
                .first()
                .is_some_and(|reply| !reply.is_capture());
            before.piece_at(legal.from()).unwrap().is_king()
                && is_quiet
                && !game.positions().contains(&after)
                && may_stand(&after)
        };
        match rng.choice(
            game.position()
                .legal_moves()
                .iter()
                .filter(is_calm)
                .copied()
                .collect::<Vec<_>>(),
        ) {
            Some(chosen) => game.play(chosen).unwrap(),
            None => (floor..game.moves().len())
                .take(3)
                .for_each(|_| assert!(game.undo().is_some())),
        }
    }
    panic!("no way to wander from {:?}", game.positions()[0]);
}

fn holds_long_diagonal(position: &Position, color: Color) -> bool {
    let board = position.rules().board();
    let is_mirrored = board.square_at(0, 0).is_none();
    position
        .pieces(color)
        .map(|square| board.coordinates(square))
        .any(|(file, rank)| {
            if is_mirrored {
                file + rank == 7
            } else {
                file == rank
            }
        })
}

#[test]
fn each_count_draws_at_its_limit_and_no_sooner() {
    use DrawRule::{Ending, EqualKings, KingMoves};
    // The last column is the side that keeps to the long diagonal, or keeps off it.
    let on = |color| Some((color, true));
    let off = |color| Some((color, false));
    let cases = [
        ("damas", "W:WKc1,h2:BKf8,a7", EqualKings, 10, None),
        ("damas-short", "W:WKc1,Ke1:BKf8,Kd8", EqualKings, 10, None),
        ("damas-10", "W:WKc1:BKf10", EqualKings, 10, None),
        ("damas", "W:WKc1,Kg1:BKf8", KingMoves, 40, None),
        ("damas-10-short", "W:WKc1,Kg1:BKf10", KingMoves, 40, None),
        ("english", "W:WK29,K31:BK3", KingMoves, 40, None),
        ("italian", "W:WK29,K31:BK3", KingMoves, 40, None),
        ("brazilian", "W:WKc1,h2,a3:BKf8,a7,h6", KingMoves, 20, None),
        ("brazilian", "W:WKc1:BKb8", Ending, 5, None),
        ("brazilian", "W:WKc1,h2:BKb8", Ending, 5, None),
        ("brazilian", "W:WKc1,Ke1:BKb8", Ending, 5, None),
        ("brazilian", "W:WKc1,Ke1:BKb8,a7", Ending, 5, None),
        ("brazilian", "W:WKc1,Ke1:BKb8,Kd8", Ending, 5, None),
        (
            "brazilian",
            "W:WKc1,h2,a3:BKh8",
            Ending,
            5,
            on(Color::Black),
        ),
        (
            "brazilian",
            "W:WKc1,h2,a3:BKb8",
            KingMoves,
            20,
            off(Color::Black),
        ),
        (
            "international",
            "W:WK47,36,45:BK2,6,15",
            KingMoves,
            25,
            None,
        ),
        ("international", "W:WK47,36,45:BK2", Ending, 16, None),
        ("international", "W:WK47,K48:BK2", Ending, 5, None),
        ("international", "W:WK47:BK2", Ending, 5, None),
        (
            "russian",
            "W:WKc1,h2,a3,g1:BKf8,a7,h6,b8",
            KingMoves,
            15,
            None,
        ),
        ("russian", "W:WKc1,h2:BKb8", Ending, 5, None),
        ("russian", "W:WKc1,h2,a3:BKh8", Ending, 5, on(Color::Black)),
        (
            "russian",
            "W:WKc1,Ke1,Ka3:BKb8",
            Ending,
            15,
            off(Color::Black),
        ),
        (
            "portuguese",
            "W:WK1,K2,K3:BK29",
            Ending,
            12,
            on(Color::White),
        ),
        (
            "portuguese",
            "W:WK4,K2,K3:BK30",
            KingMoves,
            20,
            off(Color::White),
        ),
    ];
    for (rules, fen, rule, moves, diagonal) in cases {
        let mut game = Game::new(position(rules, fen));
        wander(&mut game, 2 * moves, |position| {
            diagonal.is_none_or(|(color, holds)| holds_long_diagonal(position, color) == holds)
        });
        assert_eq!(game.outcome(), Some(Outcome::Drawn(rule)), "{rules} {fen}");
    }
}

#[test]
fn russian_endings_with_unchanged_material_draw_though_men_move() {
    let cases = [("W:WKc1,a1:BKf8,h8", 30), ("W:WKc1,a1,g1:BKf8,h8,b8", 60)];
    for (fen, moves) in cases {
        let mut game = Game::new(position("russian", fen));
        // A man's move now and then keeps the 15 moves of kings from drawing first.
        while game.moves().len() + 20 < 2 * moves {
            let is_safe = |game: &Game, step: Move| {
                !game.position().play(step).unwrap().legal_moves()[0].is_capture()
            };
            wander(&mut game, 19, |_| true);
            let legal = game.position().legal_moves();
            let step = legal.iter().find(|&&step| {
                !game.position().piece_at(step.from()).unwrap().is_king() && is_safe(&game, step)
            });
            game.play(*step.unwrap()).unwrap();
        }
        wander(&mut game, 20, |_| true);
        assert_eq!(
            (game.moves().len(), game.outcome()),
            (2 * moves, Some(Outcome::Drawn(DrawRule::Ending)))
        );
    }
}

#[test]
fn repetition_draws_at_each_sets_own_count_and_never_under_the_house_rules() {
    // In breakthrough a king ends the game.
    for &rules in Rules::ALL
        .iter()
        .filter(|&&rules| rules != Rules::BREAKTHROUGH)
    {
        let is_frisian = [Rules::FRISIAN, Rules::FRYSK].contains(&rules);
        let fen = if is_frisian {
            "W:WK47,K48:BK3,K4"
        } else if rules.board().size() == 8 {
            "W:WK30,K31,K32,29:BK1,K2,K3,4"
        } else {
            "W:WK47,K48,K49,46:BK2,K3,K4,5"
        };
        let fen = if rules == Rules::PORTUGUESE {
            "W:WK3,K2,K1,4:BK32,K31,K30,29"
        } else {
            fen
        };
        let mut game = Game::new(Position::from_fen(rules, fen).unwrap());
        wander(&mut game, 2, |_| true);
        let [there, back] = [false, true].map(|is_back| {
            let ends = game.moves().iter().map(|step| {
                if is_back {
                    [step.to(), step.from()]
                } else {
                    [step.from(), step.to()]
                }
            });
            ends.map(|ends| ends.map(|square| rules.square_name(square)).join("-") + " ")
                .collect::<String>()
        });
        play(&mut game, &back);
        let times = if is_frisian || rules.name().starts_with("damas") {
            5
        } else {
            3 + usize::from(rules == Rules::ITALIAN)
        };
        play(&mut game, &(there + &back).repeat(times - 2));
        assert_eq!(
            game.outcome(),
            (times < 5).then_some(Outcome::Drawn(DrawRule::Repetition)),
            "{rules}"
        );
    }
}

#[test]
fn a_mans_move_resets_the_count_of_king_moves() {
    let mut game = Game::new(position("brazilian", "W:WKc1,h2,a1:BKf8,a7,h6"));
    wander(&mut game, 38, |_| true);
    play(&mut game, "h2-g3");
    assert_eq!(
        (
            game.outcome(),
            game.countdowns()
                .map(|count| count.plies())
                .collect::<Vec<_>>()
        ),
        (None, vec![0])
    );
}

fn equal_kings_count(game: &Game) -> Option<u32> {
    game.countdowns()
        .find(|count| count.rule() == DrawRule::EqualKings)
        .map(|count| count.plies())
}

#[test]
fn the_house_count_starts_resets_and_goes_back_as_the_rules_say() {
    let mut game = Game::new(position("damas-short", "W:Wa7,g7,a3,h2:BKe1,d6,h6"));
    assert_eq!(equal_kings_count(&game), None, "kings are unequal");
    let steps = [
        (
            "a7-b8",
            Some(0),
            "the move that makes them equal does not count",
        ),
        ("d6-c5 a3-b4", Some(2), "moves of men count"),
        ("c5xa3", Some(0), "a capture resets it"),
        ("h2-g3 h6-g5", Some(2), "it runs again"),
        ("g7-h8", None, "a crowning that makes them unequal stops it"),
    ];
    for (moves, count, why) in steps {
        play(&mut game, moves);
        assert_eq!(equal_kings_count(&game), count, "{why}");
    }
    game.undo();
    assert_eq!(equal_kings_count(&game), Some(2));
    assert_eq!(
        equal_kings_count(&Game::new(Position::start(Rules::DAMAS))),
        None,
        "it needs a king each"
    );
}

#[test]
fn a_move_that_wins_is_a_win_even_as_it_completes_a_count() {
    for (last, outcome) in [
        (
            "b6-a7",
            Outcome::Blocked {
                winner: Color::White,
            },
        ),
        ("g1-h2", Outcome::Drawn(DrawRule::EqualKings)),
    ] {
        let mut game = Game::new(position("damas", "B:WKh2,b6,c5,c7,d6:BKb8"));
        play(
            &mut game,
            &("b8-a7 h2-g1 a7-b8 g1-h2 ".repeat(4) + "b8-a7 h2-g1 a7-b8 " + last),
        );
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn the_further_rule_sets_draw_on_the_last_ply_of_their_counts() {
    let cases = [
        ("frisian", "W:WK46,K47:BK4", 14),
        ("frisian", "W:WK46:BK4", 4),
        ("frysk", "W:WK46,K47:BK3,K4", 80),
        ("pool", "W:WKa1,Ke1,Kg1:BKh6", 26),
        ("pool", "B:WKa1,Ke1,Kg1:BKh6", 25),
        ("pool", "W:WKe1,Kg1:BKb8,Kd8", 60),
        ("czech", "W:WKe1,Kg1:BKb8", 10),
        ("czech", "W:WKe1,Kg1:BKb8,Kd8", 30),
        ("casual", "W:WK31,K32:BK1,K2", 80),
    ];
    for (rules, fen, plies) in cases {
        let mut game = Game::new(position(rules, fen));
        wander(&mut game, plies, |_| true);
        assert!(
            matches!(game.outcome(), Some(Outcome::Drawn(_))),
            "{rules} {fen}"
        );
    }
}
