//! What a review says of a move, and of a whole game.

use damas::{
    engine::{
        Endgames, Engine, Level,
        puzzles::Motif,
        review::{Advice, Cost, Review, Reviewer},
    },
    rules::{Color, Game, Notation, Position, Rules},
};

fn game(rules: Rules, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(rules, fen).unwrap());
    for text in moves.split_whitespace() {
        game.play(
            text.parse::<Notation>()
                .unwrap()
                .resolve(game.position())
                .unwrap(),
        )
        .unwrap();
    }
    game
}

fn review(engine: &mut Engine, game: Game) -> Review {
    let mut reviewer = Reviewer::new(game);
    while reviewer.next_position().is_some() {
        reviewer.step(engine);
    }
    reviewer.finish().unwrap()
}

#[test]
fn a_missed_combination_is_named_with_its_theme_and_a_hint_gives_the_same_reason() {
    let puzzles = (0..)
        .map(|index| damas::engine::puzzles::get(Rules::DAMAS, index).unwrap())
        .filter(|puzzle| puzzle.grade > 0 && puzzle.motifs() == [Motif::TwoForOne]);
    let mut named = 0;
    for puzzle in puzzles.take(10) {
        let mut game = Game::new(puzzle.solution.positions()[0]);
        let advice = Advice::of(&mut Engine::new(), &game).unwrap();
        let choice = advice.choice.unwrap();
        assert_eq!(choice.better_move(), puzzle.solution.moves()[0]);
        let is_the_shot = |cost| matches!(cost, Some(Cost::MissedMaterial(gain)) if (gain.taken, gain.lost, gain.plies) == (2, 1, 3));

        game.play(choice.worse_move()).unwrap();
        let mistake = review(&mut Engine::new(), game).mistake(0).unwrap().moves;
        assert_eq!(mistake.better_move(), choice.better_move());
        if is_the_shot(choice.cost()) && is_the_shot(mistake.cost()) {
            assert_eq!(mistake.motif(), Some(Motif::TwoForOne));
            named += 1;
        }
    }
    // In the others the second-best move keeps the shot too, or loses something itself.
    assert!(named >= 7, "{named}");
}

#[test]
fn a_won_ending_that_is_let_go_is_called_drawn() {
    let mut engine = Engine::new();
    engine.set_endgames(Some(Endgames::build(Rules::INTERNATIONAL).into()));
    let reviewed = review(
        &mut engine,
        game(Rules::INTERNATIONAL, "W:WK45,K49:BK1", "49-35"),
    );
    assert_eq!(
        reviewed.mistake(0).unwrap().moves.cost(),
        Some(Cost::DrawnEnding)
    );
}

#[test]
fn moves_in_a_decided_game_do_not_hide_the_blunder_that_decided_it() {
    let mut engine = Engine::new();
    let opening = "c3-d4 f6-e5 d4xf6 g7xe5 e3-d4 e5xc3 b2xd4 h8-g7 d4-c5 b6xd4";
    let mut played = game(Rules::DAMAS, &Position::start(Rules::DAMAS).fen(), opening);
    while let Some(found) = engine.play(&played, Level::new(6).unwrap(), 1)
        && played.play(found.best()).is_ok()
    {}
    assert_eq!(played.outcome().unwrap().winner(), Some(Color::Black));
    let reviewed = review(&mut engine, played);
    let [white, black] = Color::ALL.map(|color| reviewed.accuracy(color).unwrap());
    assert!(white + 15 < black, "{white} against {black}");
    assert_eq!(
        Review::read(reviewed.game().clone(), &reviewed.write_evaluations())
            .unwrap()
            .accuracy(Color::White),
        Some(white)
    );
}

#[test]
fn a_move_that_draws_by_repetition_is_told_as_that() {
    let shuffle = "31-27 2-6 27-31 6-2 ".repeat(2);
    let played = game(Rules::ENGLISH, "W:WK31,29:BK2,K1,K3,K4,5", &shuffle);
    let reviewed = review(&mut Engine::new(), played);
    assert_eq!(
        reviewed.mistake(7).unwrap().moves.cost(),
        Some(Cost::InstantDraw)
    );
}
