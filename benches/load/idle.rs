//! `/move` and `/help` in turns on an idle bot, and the ratio of their answer times.

use std::time::{Duration, Instant};

use crate::{pair::Pair, support::Channel};

const EACH: u32 = 300;
const INTERVAL: Duration = Duration::from_millis(15);
/// Beyond the pairs of any other run.
const PAIR: usize = 90_000;

#[derive(Default)]
struct Times {
    /// This is how the other latencies are counted. It includes up to two milliseconds of the timer's lateness.
    from_due: Vec<Duration>,
    from_sending: Vec<Duration>,
}

pub async fn run(bot: &Channel) {
    let mut pair = Pair::new(bot, PAIR);
    pair.start().await;
    let mut moves = Times::default();
    let mut help = Times::default();
    for _ in 0..EACH {
        for (is_baseline, times) in [(false, &mut moves), (true, &mut help)] {
            let due = Instant::now() + INTERVAL;
            tokio::time::sleep_until(due.into()).await;
            let sent = Instant::now();
            let (answered, _) = pair.play(is_baseline).await;
            times.from_due.push(answered - due);
            times.from_sending.push(answered - sent);
        }
        if pair.game.outcome().is_some() {
            pair.start().await;
        }
    }
    print_ratio("when it was due", moves.from_due, help.from_due);
    print_ratio("when it was sent", moves.from_sending, help.from_sending);
}

fn print_ratio(start: &str, moves: Vec<Duration>, help: Vec<Duration>) {
    let [moves, help] = [moves, help].map(|mut times| {
        times.sort_unstable();
        times[times.len() / 2]
    });
    let ratio = moves.div_duration_f64(help);
    println!("idle, from {start}: /move {moves:.2?}, /help {help:.2?}, ratio {ratio:.1}");
}
