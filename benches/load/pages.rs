//! Moves from open pages at a fixed rate, timed until the opponent's page has them.

use std::time::{Duration, Instant};

use fastrand::Rng;
use futures_util::future::join_all;
use serde_json::json;

use crate::{
    Options, summary,
    support::{Channel, Member, Page},
};

const PING_INTERVAL: Duration = Duration::from_secs(5);

pub async fn run(bot: &Channel, options: &Options) {
    let mut links = Vec::new();
    for number in 0..options.games {
        let channel = bot.numbered(100_000 + number as u64);
        let [white, black] = [0, 1].map(|seat| Member::numbered(2 * number + seat));
        channel
            .start_between(white, black, json!({ "clock": "30+5" }))
            .await;
        links.push([channel.link(white).await, channel.link(black).await]);
    }
    let mut pairs = Vec::new();
    for [white, black] in links {
        pairs.push([Page::open(&white).await, Page::open(&black).await]);
    }
    let began = Instant::now();
    let total = options.rate * options.seconds;
    let games = pairs.into_iter().zip(0..).map(|(pages, number)| {
        let moves = (number..total).step_by(options.games);
        let times: Vec<Instant> = moves
            .map(|sent| began + Duration::from_secs(sent.into()) / options.rate)
            .collect();
        play(pages, times, Rng::with_seed(number.into()))
    });
    let played = join_all(games).await;
    let times: Vec<Duration> = played.iter().flat_map(|(_, times)| times.clone()).collect();
    println!(
        "{} pages, {:.0} moves a second",
        2 * options.games,
        times.len() as f64 / began.elapsed().as_secs_f64()
    );
    println!("to the opponent's page: {}", summary(times));
}

/// Latency counts from when a move was due. The pages are returned so that they stay open.
async fn play(
    mut pages: [Page; 2],
    due_times: Vec<Instant>,
    mut rng: Rng,
) -> ([Page; 2], Vec<Duration>) {
    let mut times = Vec::new();
    let mut pinged = Instant::now();
    for due in due_times {
        tokio::time::sleep_until(due.into()).await;
        let plies = pages[0].plies();
        let [mover, other] = pages.get_disjoint_mut([plies % 2, 1 - plies % 2]).unwrap();
        let Some(chosen) = rng.choice(mover.game["legal"].as_array().unwrap()).cloned() else {
            break;
        };
        mover.act(json!({ "move": chosen["path"] })).await;
        other.reaches(plies + 1).await;
        times.push(due.elapsed());
        mover.reaches(plies + 1).await;
        if pinged.elapsed() > PING_INTERVAL {
            pinged = Instant::now();
            for page in &mut pages {
                page.set_visible(json!(true)).await;
            }
        }
    }
    (pages, times)
}
