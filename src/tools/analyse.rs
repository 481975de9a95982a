//! `damas analyse`.

use std::{
    io::{self, Write},
    path::Path,
    time::{Duration, Instant},
};

use super::{error::ToolError, pdn};
use crate::{
    chat::comment_on_mistake,
    engine::{
        Engine, Limits,
        review::{Evaluation, Review},
    },
    model::Language,
    rules::{Game, Notation, Position, Rules},
};

/// Prints each depth as it is finished, and then the best move alone.
pub fn search(start: Position, moves: &str, time: Duration) -> Result<(), ToolError> {
    let game = play_out(start, moves)?;
    let position = game.position();
    let began = Instant::now();
    let mut output = io::stdout().lock();
    let found = Engine::new().analyse_with(&game, Limits::time(time), |found| {
        let speed = found.nodes() as f64 / began.elapsed().as_secs_f64();
        let depth = found.depth();
let score = found.score();
let nodes = found.nodes();
let line = position.write_line(found.line());
        let _ = writeln!(
            output,
            "depth {depth:>2}  score {score:>10}  nodes {nodes:>10}  nodes/s {speed:>8.0}  line {line}"
        );
    });
    let found = found.ok_or_else(|| {
        ToolError::Input(format!(
            "the game is over: {} has no legal move",
            position.turn()
        ))
    })?;
    Ok(writeln!(output, "{}", position.write(found.best()))?)
}

fn play_out(start: Position, moves: &str) -> Result<Game, ToolError> {
    let mut game = Game::new(start);
    let is_number = |word: &str| {
        word.ends_with('.')
            && word
                .trim_end_matches('.')
                .bytes()
                .all(|byte| byte.is_ascii_digit())
    };
    for word in moves.split_whitespace().filter(|word| !is_number(word)) {
        let refuse = |reason: &dyn std::fmt::Display| {
            ToolError::Input(format!(
                "move {} ({word}): {reason}",
                game.moves().len() + 1
            ))
        };
        let notation = word.parse::<Notation>().map_err(|error| refuse(&error))?;
        let chosen = notation
            .resolve(game.position())
            .map_err(|error| refuse(&error))?;
        game.push(chosen);
    }
    Ok(game)
}

/// Writes each game back with White's score after every move, and a sentence on each mistake.
pub fn comment(path: &Path, rules: Option<Rules>) -> Result<(), ToolError> {
    let mut engine = Engine::new();
    pdn::rewrite(path, rules, |record| {
        let game = record.game();
        let evaluations = (0..game.positions().len())
            .map(|plies| Evaluation::of(&mut engine, game, plies))
            .collect();
        let Some(review) = Review::new(game.clone(), evaluations) else {
            return record;
        };
        let comments =
            review
                .scores()
                .skip(1)
                .enumerate()
                .map(|(ply, score)| match review.mistake(ply) {
                    Some(mistake) => {
                        format!(
                            "{score}. {}",
                            comment_on_mistake(&review, &mistake, Language::English)
                                .replace('`', "")
                        )
                    }
                    None => score.to_string(),
                });
        record.commented(comments.collect())
    })
}
