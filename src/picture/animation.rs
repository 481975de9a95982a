//! A whole game as a GIF.

use std::borrow::Cow;

use super::{
    diagram::Diagram,
    error::EncodeError,
    layout::SIDE,
    painter,
    palette::{Palette, TRANSPARENT},
    theme::Theme,
};
use crate::rules::{Color, Game};

/// A longer game shows several plies in each frame, which keeps the file within Discord's 10 MB.
const MAX_FRAMES: usize = 500;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 90;
const LAST_DELAY: u16 = 400;

/// A game played through, from its start position to its last move.
///
/// ```
/// use damas::picture::Animation;
/// use damas::rules::{Game, Position, Rules};
///
/// let mut game = Game::new(Position::start(Rules::DAMAS));
/// let first = game.position().legal_moves()[0];
/// game.play(first)?;
/// assert!(Animation::new(game).gif()?.starts_with(b"GIF89a"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Animation {
    game: Game,
    bottom: Color,
    theme: Theme,
}

impl Animation {
    /// The game as the side that starts sees it.
    pub fn new(game: Game) -> Self {
        Self {
            bottom: game.position().rules().first_to_move(),
            theme: Theme::Wood,
            game,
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

    /// The game as a looping GIF, in which a frame holds only what changed.
    ///
    /// # Errors
    ///
    /// [`EncodeError`] only if the GIF encoder fails, which no game is expected to cause.
    pub fn gif(&self) -> Result<Vec<u8>, EncodeError> {
        let mut palette = Palette::of(self.theme).bytes().to_vec();
        palette.resize(3 * 256, 0);
        let mut encoder = gif::Encoder::new(Vec::new(), SIDE as u16, SIDE as u16, &palette)
            .map_err(EncodeError::of)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(EncodeError::of)?;
        let plies = self.game.moves().len();
        let mut shown = vec![TRANSPARENT; SIDE * SIDE];
        for ply in (0..plies).step_by(plies / MAX_FRAMES + 1).chain([plies]) {
            let diagram = Diagram::after(&self.game, ply, 1)
                .facing(self.bottom)
                .theme(self.theme);
            let next = painter::paint(&Diagram {
                marks_capturers: false,
                ..diagram
            })
            .pixels;
            let delay = if ply == plies {
                LAST_DELAY
            } else {
                FRAME_DELAY
            };
            let frame = compress(difference(&shown, &next))?;
            encoder
                .write_lzw_pre_encoded_frame(&gif::Frame { delay, ..frame })
                .map_err(EncodeError::of)?;
            shown = next;
        }
        encoder.into_inner().map_err(EncodeError::of)
    }
}

/// The frame with its pixels compressed. `gif` can do this too, but under link-time optimisation
/// its call to `weezl` takes over twice as long as this one.
fn compress(frame: gif::Frame<'static>) -> Result<gif::Frame<'static>, EncodeError> {
    const BITS_PER_PIXEL: u8 = 8;
    let codes = weezl::encode::Encoder::new(weezl::BitOrder::Lsb, BITS_PER_PIXEL)
        .encode(&frame.buffer)
        .map_err(EncodeError::of)?;
    Ok(gif::Frame {
        buffer: Cow::Owned([&[BITS_PER_PIXEL], &codes[..]].concat()),
        ..frame
    })
}

/// The smallest frame that turns `old` into `new`. Unchanged pixels are transparent.
fn difference(old: &[u8], new: &[u8]) -> gif::Frame<'static> {
    const BLOCK: usize = 16;
    let rows = || old.chunks(SIDE).zip(new.chunks(SIDE));
    let mut left = SIDE;
    let mut right = 0;
    let mut top = SIDE;
    let mut bottom = 0;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        top = top.min(y);
        bottom = y + 1;
        let blocks = old
            .as_chunks::<BLOCK>()
            .0
            .iter()
            .zip(new.as_chunks::<BLOCK>().0);
        for (block, _) in blocks.enumerate().filter(|(_, (old, new))| old != new) {
            left = left.min(block * BLOCK);
            right = right.max((block + 1) * BLOCK);
        }
    }
    let (columns, lines) = if top < bottom {
        (left..right, top..bottom)
    } else {
        (0..1, 0..1)
    };
    let mut buffer = Vec::with_capacity(columns.len() * lines.len());
    for (old, new) in rows().skip(lines.start).take(lines.len()) {
        let pixels = old[columns.clone()].iter().zip(&new[columns.clone()]);
        buffer.extend(pixels.map(|(old, &new)| if *old == new { TRANSPARENT } else { new }));
    }
    gif::Frame {
        left: columns.start as u16,
        top: lines.start as u16,
        width: columns.len() as u16,
        height: lines.len() as u16,
        transparent: Some(TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        buffer: Cow::Owned(buffer),
        ..gif::Frame::default()
    }
}
