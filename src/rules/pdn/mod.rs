//! Game files in Portable Draughts Notation 3.0.
//!
//! ```
//! use damas::rules::{Rules, pdn::Reader};
//!
//! let file = "[GameType \"20\"] 1. 32-28 19-23 {the exchange} 2. 28x19 14x23 *";
//! let record = Reader::new(file.as_bytes()).next().unwrap()?;
//! assert_eq!(record.game().position().rules(), Rules::INTERNATIONAL);
//! assert!(record.to_string().ends_with("1. 32-28 19-23 2. 28x19 14x23 *\n"));
//! # Ok::<(), damas::rules::pdn::ReadError>(())
//! ```

mod chars;
mod detect;
mod error;
mod lexer;
mod parser;
mod reader;
mod record;
mod replay;

pub use error::{ReadError, Warning};
pub use reader::Reader;
pub use record::{GameResult, Record};
pub(crate) use replay::move_number;

/// The most plies in a game. The rule sets' draw counts end every game sooner.
pub const MAX_PLIES: usize = 25_000;
/// The deepest nesting of variations.
pub const MAX_NESTING: usize = 100;
/// The most tags in a game.
pub const MAX_TAGS: usize = 200;
/// The most characters in a tag.
pub const MAX_TAG_LENGTH: usize = 4_000;
