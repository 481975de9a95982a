//! Checking the shipped puzzles again, and retiring those that are not sound or repeat an earlier one.

use std::{collections::HashSet, path::PathBuf, sync::Arc};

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
    /// Look only for repeats, which takes no search
    #[arg(long)]
    repeats_only: bool,
    /// The folder that holds the puzzles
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
    if !options.repeats_only {
        engine.set_endgames(Some(Arc::new(Endgames::build(options.rules))));
    }
    let mut shapes = HashSet::new();
    let mut retired = Vec::new();
    for (index, line) in lines.iter_mut().enumerate() {
        let puzzle =
            puzzles::read(options.rules, index, line.trim_end()).ok_or("a puzzle is illegal")?;
        if puzzle.grade == 0 {
            continue;
        }
        let is_sound = options.repeats_only
            || puzzles::passes_check(&mut engine, &puzzle.solution, options.nodes);
        if !is_sound || !shapes.insert(puzzle.shape()) {
            line.replace_range(..1, "0");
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
