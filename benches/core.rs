//! The speed of the move generator and of the pictures.

use damas::rules::{Position, Rules};
use divan::{Bencher, counter::ItemsCount};

fn main() {
    divan::main();
}

#[divan::bench(args = Rules::ALL, sample_count = 10)]
fn perft(bencher: Bencher, rules: Rules) {
    let start = Position::start(rules);
    let count = || damas::rules::perft(divan::black_box(&start), 8);
    bencher.counter(ItemsCount::new(count())).bench(count);
}
