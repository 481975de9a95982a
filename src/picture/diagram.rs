//! What a board picture shows.

use super::{layout::Layout, theme::Theme};
use crate::rules::{Color, Game, Move, Position, Square, Squares};

/// A picture of one position, 640 pixels square.
///
/// ```
/// use damas::picture::Diagram;
/// use damas::rules::{Position, Rules};
///
/// let png = Diagram::new(Position::start(Rules::DAMAS)).png()?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), damas::picture::EncodeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub(crate) position: Position,
    pub(crate) bottom: Color,
    pub(super) theme: Theme,
    /// The moves that led here, each with the position in which it was played.
    pub(crate) trails: Vec<(Position, Move)>,
    pub(super) marks_capturers: bool,
    pub(super) mistake: Option<Move>,
    pub(super) advice: Option<Move>,
    /// The pieces that have a button, and so are labelled with their square's name.
    pub(super) movers: Squares,
    /// The squares tapped so far, the piece's own first.
    pub(super) chosen: Vec<Square>,
    /// The squares that the buttons offer for the chosen piece's next step.
    pub(super) destinations: Squares,
}

impl Diagram {
    /// The position as the side to move sees it. Pieces that must capture are marked.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            bottom: position.turn(),
            theme: Theme::Wood,
            trails: Vec::new(),
            marks_capturers: true,
            mistake: None,
            advice: None,
            movers: Squares(0),
            chosen: Vec::new(),
            destinations: Squares(0),
        }
    }

    /// A game's current position, with its last move marked.
    pub fn of(game: &Game) -> Self {
        Self::after(game, game.moves().len(), 1)
    }

    /// A game's current position, with a move of each side marked. More arrows would hide each other.
    pub(crate) fn of_exchange(game: &Game) -> Self {
        Self::after(game, game.moves().len(), 2)
    }

    /// The position after `plies` of a game, with the last `marked` moves highlighted.
    pub(crate) fn after(game: &Game, plies: usize, marked: usize) -> Self {
        let plies = plies.min(game.moves().len());
        let trails = (plies.saturating_sub(marked)..plies)
            .map(|ply| (game.positions()[ply], game.moves()[ply]));
        Self {
            trails: trails.collect(),
            ..Self::new(game.positions()[plies])
        }
    }

    /// Turns the board so that `bottom` plays up it.
    #[must_use]
    pub fn facing(self, bottom: Color) -> Self {
        Self { bottom, ..self }
    }

    /// Chooses the colours.
    #[must_use]
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Labels these pieces with the names of their squares.
    pub(crate) fn with_movers(self, movers: Squares) -> Self {
        Self { movers, ..self }
    }

    /// Highlights a piece and its path so far, and labels the squares that it can go to next.
    pub(crate) fn with_choice(self, chosen: &[Square], destinations: Squares) -> Self {
        Self {
            movers: chosen.iter().copied().take(1).collect(),
            chosen: chosen.to_vec(),
            destinations,
            ..self
        }
    }

    /// Where a square lies in the picture: its column from the left, and its row from the top.
    pub(crate) fn cell_of(&self, square: Square) -> (u8, u8) {
        let board = self.position.rules().board();
        let (file, rank) = board.coordinates(square);
        Layout {
            board,
            bottom: self.bottom,
        }
        .cell_at(file, rank)
    }

    /// Shows a legal move as a broad arrow.
    pub(crate) fn with_best_move(self, advice: Move) -> Self {
        Self {
            advice: Some(advice),
            ..self
        }
    }

    /// Shows a legal move as a thin arrow.
    pub(crate) fn with_mistake(self, mistake: Move) -> Self {
        Self {
            mistake: Some(mistake),
            ..self
        }
    }
}
