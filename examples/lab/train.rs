//! Rounds of self-play, each followed by a fit of the weights to what was played.

use std::{path::PathBuf, sync::Arc};

use damas::{
    engine::{Engine, features},
    rules::Rules,
};
use fastrand::Rng;

use crate::{Result, fit::Model, progress_bar, samples::Sample, selfplay};

/// How much of a position's target comes from the play after it, rather than from its own search.
const FORESIGHT: f32 = 0.85;
/// The rounds whose games are still learned from. Older ones were played too badly.
const ROUNDS_KEPT: usize = 6;
const PASSES: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    rules: Rules,
    #[arg(long, default_value_t = 12)]
    rounds: u64,
    /// Games in each round
    #[arg(long, default_value_t = 4_000)]
    games: u64,
    /// Positions searched for each move
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder that receives the weights after each round
    #[arg(long, default_value = "assets/weights")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let mut rng = Rng::with_seed(options.seed);
    let mut model = Model::new(options.rules);
    let mut rounds: Vec<Vec<Sample>> = Vec::new();
    let bar = progress_bar(options.rounds * options.games)?;
    for round in 1..=options.rounds {
        let mut engine = Engine::with_weights(Arc::from(model.to_bytes()));
        let games = (0..options.games).inspect(|_| bar.inc(1));
        let fresh: Vec<Sample> = games
            .flat_map(|_| play(options, &mut engine, &mut rng))
            .collect();
        let error = model.error(&fresh);
        bar.suspend(|| {
            println!(
                "round {round}: {} positions, error before learning them {error:.5}",
                fresh.len()
            )
        });
        rounds.insert(0, fresh);
        rounds.truncate(ROUNDS_KEPT);
        let mut samples = rounds.concat();
        for _ in 0..PASSES {
            rng.shuffle(&mut samples);
            samples.iter().for_each(|sample| model.learn(sample));
        }
        std::fs::write(
            options.out.join(format!("{}.bin", options.rules)),
            model.to_bytes(),
        )?;
    }
    Ok(())
}

/// The quiet positions of one game, each with the result that the later searches expected.
fn play(options: &Options, engine: &mut Engine, rng: &mut Rng) -> Vec<Sample> {
    let opening = rng.usize(2..2 * usize::from(options.rules.board().size()));
    let mut game = selfplay::random_opening(options.rules, opening, rng);
    let scores = selfplay::finish(&mut game, engine, options.nodes);
    // The side to move at the end has lost or drawn.
    let mut target = if game
        .outcome()
        .and_then(|outcome| outcome.winner())
        .is_some()
    {
        0.0
    } else {
        0.5
    };
    let mut samples = Vec::new();
    for (position, score) in game
        .positions()
        .iter()
        .rev()
        .skip(1)
        .zip(scores.iter().rev())
    {
        let trust = if position.legal_moves().len() == 1 {
            1.0
        } else {
            FORESIGHT
        };
        target = trust * (1.0 - target) + (1.0 - trust) * score.expectation();
        if features::is_quiet(position) {
            samples.push(Sample {
                position: *position,
                target,
            });
        }
    }
    samples
}
