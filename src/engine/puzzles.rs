//! The shipped puzzles, and what makes one sound.
//!
//! A file has a puzzle on each line: its grade from 1 to 3, its FEN and its solution, with tabs
//! between. Buttons identify a puzzle by its line number, so a released file may only be appended
//! to. An unsound puzzle is retired by setting its grade to 0. Its buttons still work, but it is
//! not offered again.

use super::{analysis::Limits, searcher::Engine};
use crate::rules::{Color, Game, Move, Notation, Position, Rules};

/// The score from which a move counts as winning.
pub const WINNING: i32 = 125;
/// When a puzzle is mined, its move must score this far above [`WINNING`], and every other move
/// this far below.
pub const MINING_MARGIN: i32 = 45;
/// The node budget of the deepest search that a puzzle must pass when it is mined.
pub const PROOF_NODES: u64 = 1_000_000;
/// The node budget with which the shipped puzzles were last checked.
pub const CHECK_NODES: u64 = 500_000;
/// The node budget for each move when a puzzle is played out: on the first try, and on the second.
const PLAY_OUT_NODES: [u64; 2] = [30_000, 300_000];

static FILES: [(&str, &str); Rules::ALL.len()] = by_rule_set!(include_str, "puzzles", "tsv");

/// A combination to find.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Its line in its file, from 0.
    pub index: usize,
    /// From 1, easy, to 3, hard, or 0 for none.
    pub grade: u8,
    /// The solver's moves and the replies, from the puzzle's position on.
    pub solution: Game,
}

fn lines(rules: Rules) -> std::str::Lines<'static> {
    FILES
        .iter()
        .find(|(name, _)| *name == rules.name())
        .map_or("", |(_, text)| text)
        .lines()
}

/// The indices of the puzzles in use under `rules`, of one grade or of all.
pub fn indices(rules: Rules, grade: Option<u8>) -> Vec<usize> {
    let is_wanted = |line: &str| {
        grade.map_or(!line.starts_with('0'), |grade| {
            line.starts_with(char::from(b'0' + grade))
        })
    };
    lines(rules)
        .enumerate()
        .filter(|(_, line)| is_wanted(line))
        .map(|(index, _)| index)
        .collect()
}

/// The puzzle for a day. Days cycle through the lines, and a retired line gives the next in use.
pub fn daily_index(rules: Rules, day: usize) -> Option<usize> {
    let line = day.checked_rem(lines(rules).count())?;
    let in_use = indices(rules, None);
    in_use
        .iter()
        .find(|&&index| index >= line)
        .or(in_use.first())
        .copied()
}

/// The puzzle with this index, if there is one and its solution is legal.
pub fn get(rules: Rules, index: usize) -> Option<Puzzle> {
    let mut fields = lines(rules).nth(index)?.split('\t');
    let grade = fields.next()?.parse().ok()?;
    let mut solution = Game::new(Position::from_fen(rules, fields.next()?).ok()?);
    for text in fields.next()?.split(' ') {
        solution
            .play(
                text.parse::<Notation>()
                    .ok()?
                    .resolve(solution.position())
                    .ok()?,
            )
            .ok()?;
    }
    Some(Puzzle {
        index,
        grade,
        solution,
    })
}

/// Whether, at each of the solver's turns, the move in `line` is the only one that wins. Every
/// score must be `margin` points clear of [`WINNING`].
pub fn is_sound(
    engine: &mut Engine,
    start: Position,
    line: &[Move],
    nodes: u64,
    margin: i32,
) -> bool {
    let mut game = Game::new(start);
    line.iter().enumerate().all(|(ply, &played)| {
        let is_choice = ply % 2 == 0 && game.position().legal_moves().len() > 1;
        let mut search = |limits| {
            engine
                .analyse(&game, limits)
                .map(|found| (found.best(), found.score().points()))
        };
        let holds = !is_choice
            || search(Limits::nodes(nodes).excluding(played))
                .is_some_and(|(_, score)| score < WINNING - margin)
                && search(Limits::nodes(nodes))
                    .is_some_and(|(best, score)| best == played && score >= WINNING + margin);
        holds && game.play(played).is_ok()
    })
}

/// Whether a puzzle may stay in use: a search of `nodes` finds that only its solution wins, and the
/// solver then wins the game when it is played out.
pub fn passes_check(engine: &mut Engine, solution: &Game, nodes: u64) -> bool {
    let start = solution.positions()[0];
    is_sound(engine, start, solution.moves(), nodes, 0) && wins_to_the_end(engine, solution)
}

/// Whether the solver goes on to win the game when the engine plays both sides after `solution`.
pub fn wins_to_the_end(engine: &mut Engine, solution: &Game) -> bool {
    let solver = solution.positions()[0].turn();
    PLAY_OUT_NODES
        .into_iter()
        .any(|nodes| play_out(engine, solution.clone(), nodes) == Some(solver))
}

/// The winner, if there is one.
fn play_out(engine: &mut Engine, mut game: Game, nodes: u64) -> Option<Color> {
    let limits = Limits::nodes(nodes).hurrying_when_forced();
    while game.outcome().is_none() {
        let best = engine.analyse(&game, limits)?.best();
        game.play(best).ok()?;
    }
    game.outcome()?.winner()
}
