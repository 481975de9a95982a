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
mod limits;
mod parser;
mod reader;
mod record;
mod replay;

pub use error::{ReadError, Warning};
pub use limits::{MAX_NESTING, MAX_PLIES, MAX_TAG_LENGTH, MAX_TAGS};
pub use reader::Reader;
pub(crate) use record::move_number;
pub use record::{GameResult, Record};
