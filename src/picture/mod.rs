//! Pictures of positions and games.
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
pub(crate) mod graph;
mod layout;
mod mask;
mod painter;
mod palette;
mod sprites;
mod theme;

pub use animation::Animation;
pub use diagram::Diagram;
pub use theme::{Theme, UnknownTheme};

/// A picture could not be encoded.
#[derive(Debug, thiserror::Error)]
#[error("cannot encode the picture: {0}")]
pub struct EncodeError(String);

impl EncodeError {
    fn of(cause: impl std::error::Error) -> Self {
        Self(cause.to_string())
    }
}
