//! Finding combinations in games between weak levels, which walk into them.

use std::{collections::HashSet, path::PathBuf};

use damas::{
    engine::{Engine, Level, Limits, puzzles},
    rules::{Game, Move, Position, Rules},
};
use fastrand::Rng;

use crate::{Result, progress_bar, selfplay};

/// The searches that a candidate must pass, each deeper than the one before.
const SIEVES: [u64; 4] = [3_000, 30_000, 300_000, puzzles::PROOF_NODES];
const CLEAR_WIN: i32 = puzzles::WINNING + puzzles::MINING_MARGIN;
const MOST_PLIES: usize = 11;

#[derive(clap::Args)]
pub struct Options {
    rules: Rules,
    #[arg(long, default_value_t = 300)]
    count: usize,
    /// Give up after this many games, since some rule sets yield few puzzles or none
    #[arg(long, default_value_t = 100_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder that receives the puzzles
    #[arg(long, default_value = "assets/puzzles")]
    out: PathBuf,
}

struct Find {
    start: Position,
    line: Vec<Move>,
    effort: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut rng = Rng::with_seed(options.seed);
    let mut engine = Engine::new();
    let mut finds = Vec::new();
    let mut seen = HashSet::new();
    let bar = progress_bar(options.count as u64)?;
    for _ in 0..options.games {
        if finds.len() == options.count {
            break;
        }
        let game = weak_game(options.rules, &mut engine, &mut rng);
        // The same moves with other bystanders would be the same puzzle.
        let mut candidates = game
            .positions()
            .iter()
            .filter_map(|&start| Some((start, combination(start, &mut engine)?)));
        let Some((start, line)) = candidates.find(|(_, line)| !seen.contains(line)) else {
            continue;
        };
        seen.insert(line.clone());
        if SIEVES.iter().all(|&nodes| {
            puzzles::is_sound(&mut engine, start, &line, nodes, puzzles::MINING_MARGIN)
        }) {
            finds.push(Find {
                start,
                effort: effort(start, &line, &mut engine),
                line,
            });
            bar.inc(1);
        }
    }
    finds.sort_by_key(|find| find.effort);
    let mut lines: Vec<String> = finds
        .iter()
        .enumerate()
        .map(|(rank, find)| write(find, 1 + 3 * rank / finds.len()))
        .collect();
    rng.shuffle(&mut lines);
    Ok(std::fs::write(
        options.out.join(format!("{}.tsv", options.rules)),
        lines.concat(),
    )?)
}

fn weak_game(rules: Rules, engine: &mut Engine, rng: &mut Rng) -> Game {
    let mut game = selfplay::random_opening(rules, 4, rng);
    let level = Level::new(rng.u8(1..=3)).unwrap_or_default();
    let seed = rng.u64(..);
    while let Some(found) = engine.play(&game, level, seed)
        && game.play(found.best()).is_ok()
    {}
    game
}

/// The engine's line, if it gives a piece away, forces every reply, and ends by taking more back.
fn combination(start: Position, engine: &mut Engine) -> Option<Vec<Move>> {
    let lead = |position: &Position| {
        position.pieces(start.turn()).len() as i32 - position.pieces(!start.turn()).len() as i32
    };
    let must_capture = |position: &Position| {
        position
            .legal_moves()
            .first()
            .is_some_and(|legal| legal.is_capture())
    };
    if lead(&start).abs() > 1 || start.legal_moves().len() < 3 || must_capture(&start) {
        return None;
    }
    let mut game = Game::new(start);
    while game.moves().len() < MOST_PLIES {
        let found = engine.analyse(&game, Limits::nodes(SIEVES[0]))?;
        if found.score().points() < CLEAR_WIN {
            return None;
        }
        game.play(found.best()).ok()?;
        if !must_capture(game.position()) {
            let gains = lead(game.position()) > lead(&start) || found.best().crowns();
            return (game.moves().len() >= 3 && found.best().is_capture() && gains)
                .then(|| game.moves().to_vec());
        }
        let reply = engine.analyse(&game, Limits::nodes(SIEVES[0]))?.best();
        game.play(reply).ok()?;
    }
    None
}

/// How hard a puzzle is: its length, then the positions searched before the win shows.
fn effort(start: Position, line: &[Move], engine: &mut Engine) -> u64 {
    let mut nodes = None;
    engine.analyse_with(&Game::new(start), Limits::nodes(SIEVES[1]), |found| {
        let sees_it = found.best() == line[0] && found.score().points() >= CLEAR_WIN;
        nodes = nodes.or(Some(found.nodes())).filter(|_| sees_it);
    });
    line.len() as u64 * SIEVES[2] + nodes.unwrap_or(SIEVES[1])
}

fn write(find: &Find, grade: usize) -> String {
    format!(
        "{grade}\t{}\t{}\n",
        find.start.fen(),
        find.start.write_line(&find.line)
    )
}
