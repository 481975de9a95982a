//! A match: varied openings, each played from both sides.

use std::time::{Duration, Instant};

use damas::{
    engine::{Engine, Limits},
    rules::{Color, Game, Position, Rules},
};
use fastrand::Rng;

use crate::{Result, contender::Contender, progress_bar, selfplay};

const OPENING_PLIES: usize = 4;
/// An opening in which a side is further ahead than this is thrown away.
const BALANCE: i32 = 50;

#[derive(clap::Args)]
pub struct Options {
    rules: Rules,
    /// full, material, unpruned, random, level:N, weights:FILE or "peer:COMMAND"
    first: String,
    second: String,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// The time for each move
    #[arg(long, default_value_t = 50)]
    time_ms: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Side {
    contender: Contender,
    thought: Duration,
    choices: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let time = Duration::from_millis(options.time_ms);
    let side = |name| {
        Contender::new(name, time).map(|contender| Side {
            contender,
            thought: Duration::ZERO,
            choices: 0,
        })
    };
    let mut sides = [side(&options.first)?, side(&options.second)?];
    let mut rng = Rng::with_seed(options.seed);
    let mut judge = Engine::counting_material();
    let mut used = Vec::new();
    let mut pairs = Vec::new();
    let mut tally = [0; 3];
    let bar = progress_bar(options.games)?;
    for _ in 0..options.games.div_ceil(2) {
        let opening = fresh_opening(options.rules, &mut used, &mut judge, &mut rng);
        let mut points = 0;
        for color in Color::ALL {
            let half_points = play(opening.clone(), &mut sides, color, &mut rng)?;
            tally[half_points] += 1;
            points += half_points;
            bar.set_message(format!("+{} ={} -{}", tally[2], tally[1], tally[0]));
            bar.inc(1);
        }
        pairs.push(points as f64 / 4.0);
    }
    bar.finish_and_clear();
    let (score, margin) = interval(&pairs);
    let [first, second] = sides.map(|side| side.thought / side.choices.max(1));
    println!(
        "{}: {} against {}",
        options.rules, options.first, options.second
    );
    println!(
        "+{} ={} -{}: {:.1}% ± {:.1}",
        tally[2],
        tally[1],
        tally[0],
        100.0 * score,
        100.0 * margin
    );
    println!("mean time for a move that is not forced: {first:.1?} and {second:.1?}");
    Ok(())
}

fn fresh_opening(
    rules: Rules,
    used: &mut Vec<Position>,
    judge: &mut Engine,
    rng: &mut Rng,
) -> Game {
    loop {
        let game = selfplay::random_opening(rules, OPENING_PLIES + used.len() / 200, rng);
        let is_level = judge
            .analyse(&game, Limits::nodes(20_000))
            .is_some_and(|found| found.score().points().abs() <= BALANCE);
        if is_level && !used.contains(game.position()) {
            used.push(*game.position());
            return game;
        }
    }
}

/// The half points won by the first side, which plays `color`.
fn play(mut game: Game, sides: &mut [Side; 2], color: Color, rng: &mut Rng) -> Result<usize> {
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome
                .winner()
                .map_or(1, |winner| 2 * usize::from(winner == color)));
        }
        let side = &mut sides[usize::from(game.position().turn() != color)];
        let chosen = if let [only] = game.position().legal_moves()[..] {
            only
        } else {
            let start = Instant::now();
            let chosen = side.contender.choose(&game, rng)?;
            side.thought += start.elapsed();
            side.choices += 1;
            chosen
        };
        game.play(chosen)?;
    }
}

/// The mean and its 95% margin. The two games of an opening count as one sample.
fn interval(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples
        .iter()
        .map(|sample| (sample - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0).max(1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
