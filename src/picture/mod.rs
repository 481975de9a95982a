//! Pictures of positions and games.
//!
//! Start at [`Diagram`], which says what a picture shows, or [`Animation`]. Inside, `painter` draws a diagram.
//!
//! ```
//! use damas::picture::{Diagram, Theme};
//! use damas::rules::{Color, Position, Rules};
//!
//! let png = Diagram::new(Position::start(Rules::DAMAS)).facing(Color::Black).theme(Theme::Forest).png()?;
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), damas::picture::EncodeError>(())
//! ```

mod animation;
mod canvas;
mod diagram;
mod error;
#[doc(hidden)]
pub mod graph;
mod layout;
mod mask;
mod painter;
mod palette;
mod sprites;
#[cfg(feature = "bot")]
pub(crate) mod table;
mod theme;

pub use animation::Animation;
pub use diagram::Diagram;
pub use error::EncodeError;
pub use theme::{Theme, UnknownTheme};
