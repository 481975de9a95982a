//! Finding puzzles in games between weak levels, and in the positions one move off those games.

use std::{collections::HashSet, fs, io::Write, path::PathBuf, sync::Arc};

use damas::{
    engine::{
        Endgames, Engine, Level, Limits,
        puzzles::{self, Shape},
    },
    rules::{Game, Move, Position, Rules},
};
use fastrand::Rng;

use crate::{Result, combinations::Start, progress_bar, selfplay};

/// The searches that a candidate must pass before the full check, which costs far more.
const SIEVES: [u64; 3] = [1_000, 3_000, 20_000];
const CLEAR_WIN: i32 = puzzles::WINNING + puzzles::MINING_MARGIN;
/// A puzzle is a grade harder if the engine needs more positions than this to see the win.
const HIDDEN_NODES: u64 = 400;

#[derive(clap::Args)]
pub struct Options {
    rules: Rules,
    /// Add puzzles until this many are in use
    #[arg(long, default_value_t = 300)]
    count: usize,
    /// Give up after this many games, since some rule sets yield few puzzles or none
    #[arg(long, default_value_t = 10_000_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder that holds the puzzles
    #[arg(long, default_value = "assets/puzzles")]
    out: PathBuf,
}

/// Each puzzle is appended as it is found, so a run that is stopped can be started again.
pub fn run(options: &Options) -> Result<()> {
    let rules = options.rules;
    let path = options.out.join(format!("{rules}.tsv"));
    let mut file = fs::File::options().append(true).create(true).open(&path)?;
    let mut miner = Miner::new(rules, &fs::read_to_string(&path)?);
    // A second run must not play the first one's games again.
    let mut rng = Rng::with_seed(options.seed << 32 | miner.shapes.len() as u64);
    let bar = progress_bar(options.count as u64)?;
    for _ in 0..options.games {
        bar.set_position(miner.shapes.len() as u64);
        if miner.shapes.len() >= options.count {
            break;
        }
        let game = weak_game(rules, &mut miner.engine, &mut rng);
        let mut starts = neighbours(&game);
        rng.shuffle(&mut starts);
        // One puzzle from a game, since its positions are much alike.
        if let Some(line) = starts.iter().find_map(|start| miner.mine(start)) {
            file.write_all(line.as_bytes())?;
        }
    }
    Ok(())
}

struct Miner {
    engine: Engine,
    /// Those of the puzzles in use.
    shapes: HashSet<Shape>,
    /// Every position that is in the file or has been through the sieves.
    tried: HashSet<String>,
}

impl Miner {
    fn new(rules: Rules, file: &str) -> Self {
        let known = || {
            file.lines()
                .filter_map(|line| puzzles::read(rules, 0, line))
        };
        let mut engine = Engine::new();
        engine.set_endgames(Some(Arc::new(Endgames::build(rules))));
        Self {
            engine,
            shapes: known()
                .filter(|puzzle| puzzle.grade > 0)
                .map(|puzzle| puzzle.shape())
                .collect(),
            tried: known()
                .map(|puzzle| puzzle.solution.positions()[0].fen())
                .collect(),
        }
    }

    /// A line for the file, if `start` is a new and sound puzzle. The cheapest tests come first.
    fn mine(&mut self, start: &Start) -> Option<String> {
        let position = start.position;
        let guess = start.forcing_line()?;
        if !self.is_promising(position, &guess, &SIEVES[..1]) || !self.tried.insert(position.fen())
        {
            return None;
        }
        let line = start.best_line(&mut self.engine, Limits::nodes(SIEVES[1]), CLEAR_WIN)?;
        let mut solution = Game::new(position);
        line.iter()
            .try_for_each(|&played| solution.play(played))
            .ok()?;
        let is_kept =
            self.is_promising(position, &line, &SIEVES[1..]) && self.passes_check(&solution);
        is_kept.then(|| {
            self.shapes.insert(Shape::of(&position, &line));
            let grade = self.grade(position, &line);
            format!(
                "{grade}\t{}\t{}\n",
                position.fen(),
                position.write_line(&line)
            )
        })
    }

    fn is_promising(&mut self, start: Position, line: &[Move], sieves: &[u64]) -> bool {
        let passes = |&nodes: &u64| {
            puzzles::is_sound(&mut self.engine, start, line, nodes, puzzles::MINING_MARGIN)
        };
        !self.shapes.contains(&Shape::of(&start, line)) && sieves.iter().all(passes)
    }

    /// The puzzles' check, without its second and costly try at playing the game out.
    fn passes_check(&mut self, solution: &Game) -> bool {
        let engine = &mut self.engine;
        let start = solution.positions()[0];
        puzzles::wins_played_out(engine, solution, SIEVES[0])
            && puzzles::wins_played_out(engine, solution, puzzles::PLAY_OUT_NODES[0])
            && puzzles::is_sound(engine, start, solution.moves(), puzzles::CHECK_NODES, 0)
    }

    /// From the solver's moves, and whether the win is hard to see.
    fn grade(&mut self, start: Position, line: &[Move]) -> usize {
        let glance = self
            .engine
            .analyse(&Game::new(start), Limits::nodes(HIDDEN_NODES));
        let is_plain = glance
            .is_some_and(|found| found.best() == line[0] && found.score().points() >= CLEAR_WIN);
        (line.len() / 2 + usize::from(!is_plain)).min(3)
    }
}

fn weak_game(rules: Rules, engine: &mut Engine, rng: &mut Rng) -> Game {
    let mut game = selfplay::random_opening(rules, 4, rng);
    let level = Level::new(rng.u8(1..=3)).unwrap_or_default();
    let seed = rng.u64(..);
    // Once a side is far behind, the game has no even position left.
    let is_close = |position: &Position| {
        let pieces = |color| position.pieces(color).len();
        let (own, enemy) = (pieces(position.turn()), pieces(!position.turn()));
        own.abs_diff(enemy) <= 2 && own.min(enemy) >= 3
    };
    while is_close(game.position())
        && let Some(found) = engine.play(&game, level, seed)
        && game.play(found.best()).is_ok()
    {}
    game
}

/// The positions after every move that could have been played in `game`.
fn neighbours(game: &Game) -> Vec<Start> {
    let mut starts = Vec::new();
    for position in game.positions() {
        let moves = position.legal_moves();
        starts.extend(
            moves
                .iter()
                .filter_map(|&legal| Start::new(position.play(legal).ok()?)),
        );
    }
    starts
}
