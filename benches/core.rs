//! The speed of the move generator and of the pictures.

#[path = "../tests/support/games.rs"]
#[allow(clippy::unwrap_used, reason = "it is test code")]
mod games;

use damas::{
    picture::{Animation, Diagram},
    rules::{Game, Position, Rules},
};
use divan::{Bencher, counter::ItemsCount};

const SIZES: [Rules; 4] = [
    Rules::DAMAS,
    Rules::DAMAS_10,
    Rules::ENGLISH,
    Rules::INTERNATIONAL,
];

fn main() {
    for rules in SIZES {
        let png = Diagram::of(&game(rules, 20))
            .with_all_movers()
            .png()
            .map_or(0, |png| png.len());
        let gif = Animation::new(game(rules, 100))
            .gif()
            .map_or(0, |gif| gif.len());
        println!("{rules}: a board is {png} bytes, and a replay {gif}");
    }
    divan::main();
}

fn game(rules: Rules, plies: usize) -> Game {
    let long = (0..)
        .map(|seed| games::random_game(rules, seed))
        .find(|game| game.moves().len() >= plies);
    let mut game = long.unwrap_or_else(|| Game::new(Position::start(rules)));
    while game.moves().len() > plies {
        game.undo();
    }
    game
}

#[divan::bench(args = Rules::ALL, sample_count = 10)]
fn perft(bencher: Bencher, rules: Rules) {
    let start = Position::start(rules);
    let count = || damas::rules::perft(divan::black_box(&start), 8);
    bencher.counter(ItemsCount::new(count())).bench(count);
}

#[divan::bench(args = SIZES)]
fn board_after_20_plies(bencher: Bencher, rules: Rules) {
    let diagram = Diagram::of(&game(rules, 20)).with_all_movers();
    bencher.bench(|| diagram.png());
}

#[divan::bench(args = SIZES, sample_count = 10)]
fn replay_of_100_plies(bencher: Bencher, rules: Rules) {
    let animation = Animation::new(game(rules, 100));
    bencher.bench(|| animation.gif());
}
