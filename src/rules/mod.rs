//! Boards, rule sets, moves, outcomes, notation, FEN and PDN.
//!
//! Start at [`Game`] and [`Position`]. Inside, `sets` holds each rule set as data, which the one `generator` reads.
//!
//! ```
//! use damas::rules::{Game, Notation, Position, Rules};
//!
//! let mut game = Game::new(Position::start(Rules::DAMAS));
//! for text in ["c3-d4", "f6 to e5", "D4F6"] {
//!     let chosen = text.parse::<Notation>()?.resolve(game.position())?;
//!     game.play(chosen)?;
//! }
//! assert_eq!(game.position().legal_moves().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod board;
mod by_color;
mod captures;
pub(crate) mod counters;
pub(crate) mod cpu;
mod diagnosis;
mod direction;
mod draws;
mod fen;
mod game;
pub(crate) mod generator;
mod moves;
pub(crate) mod notation;
pub mod pdn;
mod perft;
mod piece;
mod position;
mod resolve;
mod routes;
mod sets;
pub(crate) mod spec;
pub(crate) mod specialised;
pub(crate) mod streak;

pub use board::{Board, Square, SquareError, Squares};
pub(crate) use by_color::ByColor;
pub use diagnosis::{MoveError, Precedence};
pub use draws::{Countdown, DrawRule};
pub use fen::FenError;
pub use game::{Game, Outcome};
pub use moves::{IllegalMove, Move, MoveList};
pub use notation::{Notation, NotationError};
pub use perft::perft;
pub use piece::{Color, Piece};
pub use position::Position;
pub(crate) use routes::Route;
pub use sets::{Rules, UnknownRules};
