//! Listing the openings that can be drawn: every position after a few plies that is still close to even.

use std::{collections::HashSet, fs, path::PathBuf};

use damas::{
    engine::{Engine, Limits},
    rules::{Game, Position, Rules},
};

use crate::{Result, progress_bar};

#[derive(clap::Args)]
pub struct Options {
    rules: Rules,
    #[arg(long, default_value_t = 3)]
    plies: usize,
    /// The positions to search for each opening
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    /// The largest advantage that is kept, where a man is 100
    #[arg(long, default_value_t = 40)]
    margin: i32,
    /// The folder that holds the lists
    #[arg(long, default_value = "assets/openings")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = options.rules;
    let candidates = distinct_openings(rules, options.plies);
    let bar = progress_bar(candidates.len() as u64)?;
    let mut engine = Engine::new();
    let mut list = String::new();
    for opening in bar.wrap_iter(candidates.iter()) {
        let found = engine.analyse(opening, Limits::nodes(options.nodes));
        if found.is_some_and(|found| found.score().points().abs() <= options.margin) {
            list += &(Position::start(rules).write_line(opening.moves()) + "\n");
        }
    }
    println!(
        "{rules}: kept {} of {}",
        list.lines().count(),
        candidates.len()
    );
    Ok(fs::write(options.out.join(format!("{rules}.txt")), list)?)
}

/// One order of moves for each position that `plies` can reach.
fn distinct_openings(rules: Rules, plies: usize) -> Vec<Game> {
    let mut openings = vec![Game::new(Position::start(rules))];
    for _ in 0..plies {
        let mut seen = HashSet::new();
        let mut longer = Vec::new();
        for opening in &openings {
            for &legal in opening.position().legal_moves().iter() {
                let mut next = opening.clone();
                if next.play(legal).is_ok() && seen.insert(next.position().fen()) {
                    longer.push(next);
                }
            }
        }
        openings = longer;
    }
    openings
}
