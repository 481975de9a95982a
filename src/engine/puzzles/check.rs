//! What makes a puzzle sound.

use crate::{
    engine::{analysis::Limits, searcher::Engine},
    rules::{Game, Move, Outcome, Position},
};

/// The score from which a move counts as winning.
pub const WINNING: i32 = 125;
/// When a puzzle is mined, its move must score this far above [`WINNING`], and every other move
/// this far below.
pub const MINING_MARGIN: i32 = 45;

/// The node budget with which every shipped puzzle is checked.
pub const CHECK_NODES: u64 = 500_000;
/// The node budget for each move when a puzzle is played out: on the first try, and on the second.
pub const PLAY_OUT_NODES: [u64; 2] = [30_000, 300_000];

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
    PLAY_OUT_NODES
        .into_iter()
        .any(|nodes| wins_played_out(engine, solution, nodes))
}

/// One try at [`wins_to_the_end`], with `nodes` for each move.
pub fn wins_played_out(engine: &mut Engine, solution: &Game, nodes: u64) -> bool {
    let limits = Limits::nodes(nodes).hurrying_when_forced();
    let mut game = solution.clone();
    while game.outcome().is_none()
        && let Some(found) = engine.analyse(&game, limits)
        && game.play(found.best()).is_ok()
    {}
    game.outcome().and_then(Outcome::winner) == Some(solution.positions()[0].turn())
}
