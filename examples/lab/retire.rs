//! Checking the shipped puzzles again, and retiring those that are not sound.

use std::{path::PathBuf, sync::Arc};

use damas::{
    engine::{Endgames, Engine, puzzles},
    rules::Rules,
};

use crate::Result;

#[derive(clap::Args)]
pub struct Options {
    rules: Rules,
    /// Positions searched for each of the solver's moves, and again for the second best
    #[arg(long, default_value_t = puzzles::CHECK_NODES)]
    nodes: u64,
    /// The folder that receives the puzzles
    #[arg(long, default_value = "assets/puzzles")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let path = options.out.join(format!("{}.tsv", options.rules));
    let mut lines: Vec<String> = std::fs::read_to_string(&path)?
        .split_inclusive('\n')
        .map(str::to_owned)
        .collect();
    let mut engine = Engine::new();
    engine.set_endgames(Some(Arc::new(Endgames::build(options.rules))));
    let mut retired = Vec::new();
    for index in puzzles::indices(options.rules, None) {
        let solution = puzzles::get(options.rules, index)
            .ok_or("a puzzle is illegal")?
            .solution;
        if !puzzles::passes_check(&mut engine, &solution, options.nodes) {
            lines[index].replace_range(..1, "0");
            retired.push(index + 1);
        }
    }
    println!(
        "{}: retired {} of {}: {retired:?}",
        options.rules,
        retired.len(),
        lines.len()
    );
    Ok(std::fs::write(path, lines.concat())?)
}
