//! The public library: rules, pictures and the engine.
#![cfg(test)]

#[path = "../support/games.rs"]
mod games;

mod books;
mod cases;
mod draws;
mod drills;
mod endgames;
mod engine;
mod layers;
mod locales;
mod notation;
mod pdn;
mod perft;
mod pictures;
mod puzzles;
mod reviews;

use damas::rules::{Game, Move, MoveError, Notation, Position};
use games::random_game;

fn position(rules: &str, fen: &str) -> Position {
    Position::from_fen(rules.parse().unwrap(), fen).unwrap()
}

fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    text.parse::<Notation>().unwrap().resolve(position)
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(read(game.position(), text).unwrap_or_else(|error| panic!("{text}: {error}")))
            .unwrap();
    }
}

/// FNV-1a, which never changes.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
