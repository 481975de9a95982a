//! From a diagram to pixels, layer by layer.

use super::{
    canvas::Canvas,
    diagram::Diagram,
    error::EncodeError,
    layout::{Layout, SIDE},
    mask::Mask,
    sprites::{Ground, Sprites, Tile},
    theme::Ink,
};
use crate::rules::{Color, Move, Piece, Position, Square, Squares};

/// An arrow's shaft and head, in squares.
#[derive(Clone, Copy)]
struct Arrow {
    width: f32,
    head: f32,
    /// How far short of the last square's centre it stops.
    gap: f32,
    ink: Ink,
}

const TRAIL: Arrow = Arrow {
    width: 0.09,
    head: 0.3,
    gap: 0.45,
    ink: Ink::Frame,
};
const MISTAKE: Arrow = Arrow {
    width: 0.08,
    head: 0.32,
    gap: 0.0,
    ink: Ink::Alert,
};
const CHOSEN: Arrow = Arrow {
    width: 0.12,
    head: 0.36,
    gap: 0.0,
    ink: Ink::Advice,
};
const ADVICE: Arrow = Arrow {
    width: 0.22,
    head: 0.52,
    gap: -0.1,
    ink: Ink::Advice,
};

struct Painter<'a> {
    diagram: &'a Diagram,
    layout: Layout,
    sprites: &'static Sprites,
    canvas: Canvas,
}

impl Diagram {
    /// The picture with every piece that can move marked, as under a live game.
    #[doc(hidden)]
    #[must_use]
    pub fn with_all_movers(self) -> Self {
        let movers = self
            .position
            .legal_moves()
            .iter()
            .map(|legal| legal.from())
            .collect();
        self.with_movers(movers)
    }

    /// The picture as a PNG.
    ///
    /// # Errors
    ///
    /// [`EncodeError`] only if the PNG encoder fails, which no diagram is expected to cause.
    pub fn png(&self) -> Result<Vec<u8>, EncodeError> {
        paint(self).png()
    }
}

pub(super) fn paint(diagram: &Diagram) -> Canvas {
    let position = &diagram.position;
    let layout = Layout {
        board: position.rules().board(),
        bottom: diagram.bottom,
    };
    let canvas = Canvas::new(SIDE, SIDE, diagram.theme, Ink::Frame);
    let mut painter = Painter {
        diagram,
        layout,
        sprites: Sprites::of(layout),
        canvas,
    };
    let trail = diagram
        .trails
        .iter()
        .flat_map(|(before, played)| before.path(*played));
    painter.squares(trail.collect());
    for (before, played) in &diagram.trails {
        painter.arrow(before, *played, TRAIL);
        painter.captured(before, *played);
    }
    for capture in position.legal_moves().iter().filter(|legal| {
        diagram.marks_capturers && position.rules().0.must_capture && legal.is_capture()
    }) {
        painter.canvas.stamp(
            layout.centre(capture.from()),
            &painter.sprites.corners,
            Ink::Alert,
        );
    }
    for (shown, arrow) in [(diagram.advice, ADVICE), (diagram.mistake, MISTAKE)] {
        shown
            .into_iter()
            .for_each(|shown| painter.arrow(position, shown, arrow));
    }
    if diagram.chosen.len() > 1 {
        painter.path(&diagram.chosen, CHOSEN);
    }
    for square in layout.board.squares() {
        painter.name(square);
    }
    if !position.rules().is_numeric() {
        painter.coordinates();
    }
    painter.canvas
}

impl Painter<'_> {
    fn squares(&mut self, trail: Squares) {
        let margin = self.layout.margin();
        let cell = self.layout.cell();
        let position = &self.diagram.position;
        self.canvas.fill(
            (margin, margin),
            (SIDE - 2 * margin, SIDE - 2 * margin),
            Ink::Light,
        );
        for square in self.layout.board.squares() {
            let corner = self.layout.corner(square);
            let is_mover = self.diagram.movers.contains(square);
            let ground = if is_mover {
                Ground::Mover
            } else if trail.contains(square) {
                Ground::Trail
            } else {
                Ground::Plain
            };
            match position.piece_at(square) {
                Some(piece) => {
                    let tile = Tile {
                        piece,
                        ground,
                        is_named: self.names_piece(square, piece),
                    };
                    self.canvas
                        .paste(corner, self.sprites.tile(self.diagram.theme, tile));
                }
                None => self.canvas.fill(corner, (cell, cell), ground.ink()),
            }
        }
    }

    /// Whether a piece is labelled with its square's name. While a side chooses a move, only its
    /// movable pieces are, so that colour is not the only thing that marks them.
    fn names_piece(&self, square: Square, piece: Piece) -> bool {
        let Diagram {
            position, movers, ..
        } = self.diagram;
        let is_choosing = movers.0 != 0 && piece.color() == position.turn();
        if is_choosing {
            movers.contains(square)
        } else {
            position.rules().is_numeric()
        }
    }

    fn coordinates(&mut self) {
        let edge = self.layout.margin() as i32 / 2;
        for (line, (file, rank)) in (0..).zip(self.sprites.files.iter().zip(&self.sprites.ranks)) {
            let (x, y) = self.layout.centre_at(line, line);
            self.canvas
                .stamp((x, SIDE as i32 - edge - 2), file, Ink::Light);
            self.canvas.stamp((edge, y), rank, Ink::Light);
        }
    }

    fn arrow(&mut self, before: &Position, shown: Move, arrow: Arrow) {
        self.path(&before.path(shown), arrow);
    }

    fn path(&mut self, path: &[Square], arrow: Arrow) {
        let cell = self.layout.cell() as f32;
        let is_numeric = self.diagram.position.rules().is_numeric();
        for (index, hop) in path.windows(2).enumerate() {
            let [from, to] = [hop[0], hop[1]].map(|square| self.layout.centre(square));
            // A hop is diagonal, so a length along it is the same on both axes.
            let along = |(x, y): (i32, i32), squares: f32| {
                let shift = squares * cell * std::f32::consts::FRAC_1_SQRT_2;
                (
                    x as f32 + shift * (to.0 - from.0).signum() as f32,
                    y as f32 + shift * (to.1 - from.1).signum() as f32,
                )
            };
            let is_last = index + 2 == path.len();
            let is_covered = self.diagram.position.piece_at(hop[0]).is_some() || is_numeric;
            let start = along(from, if is_covered { 0.3 } else { -arrow.width / 2.0 });
            let gap = if is_last { arrow.gap } else { 0.0 };
            let end = along(to, -if is_numeric { gap.max(0.3) } else { gap });
            let stroke = Mask::stroke(
                start,
                end,
                arrow.width * cell,
                if is_last { arrow.head * cell } else { 0.0 },
            );
            self.canvas.stamp((0, 0), &stroke, arrow.ink);
        }
    }

    fn captured(&mut self, before: &Position, played: Move) {
        let ghost = if before.turn() == Color::White {
            Ink::Black
        } else {
            Ink::White
        };
        for square in played
            .captured()
            .filter(|&square| self.diagram.position.piece_at(square).is_none())
        {
            self.canvas
                .stamp(self.layout.centre(square), &self.sprites.ghost, ghost);
            self.canvas
                .stamp(self.layout.centre(square), &self.sprites.cross, Ink::Alert);
        }
    }

    /// Writes a square's name on it, if its rule set numbers every square or a button names it.
    fn name(&mut self, square: Square) {
        let diagram = self.diagram;
        let rules = diagram.position.rules();
        let (x, y) = self.layout.centre(square);
        let was_captured = || {
            diagram
                .trails
                .iter()
                .any(|(_, played)| played.captured().contains(square))
        };
        let (offset, ink) = match diagram.position.piece_at(square) {
            Some(piece) if !self.names_piece(square, piece) => return,
            Some(piece) if piece.color() == Color::White => {
                (self.sprites.name_offset(piece), Ink::Black)
            }
            Some(piece) => (self.sprites.name_offset(piece), Ink::White),
            None if diagram.destinations.contains(square) => {
                self.canvas.stamp((x, y), &self.sprites.badge, Ink::Advice);
                (0, Ink::White)
            }
            None if !rules.is_numeric() || was_captured() => return,
            None => (0, Ink::Frame),
        };
        self.canvas
            .stamp((x, y + offset), self.sprites.name(rules, square), ink);
    }
}
