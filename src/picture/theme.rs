//! The colours of a board.

use std::{fmt, str::FromStr};

/// A set of colours. Parse one from its [name](Self::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Maple and walnut.
    #[default]
    Wood,
    /// The green and cream of a club board.
    Forest,
    /// Blue and ice.
    Ocean,
    /// Black, white and grey, for low vision.
    Contrast,
}

/// What a colour is used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Frame,
    Light,
    Dark,
    /// The squares that a move went through.
    Trail,
    Outline,
    White,
    WhiteGroove,
    Black,
    BlackGroove,
    Gold,
    Alert,
    Advice,
}

impl Ink {
    pub const COUNT: usize = Self::Advice as usize + 1;
}

impl Theme {
    /// Every theme, the default first.
    pub const ALL: &'static [Self] = &[Self::Wood, Self::Forest, Self::Ocean, Self::Contrast];

    /// The name used in commands, such as `wood`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wood => "wood",
            Self::Forest => "forest",
            Self::Ocean => "ocean",
            Self::Contrast => "contrast",
        }
    }

    /// The colours that the web board shares with the pictures, each with its name.
    pub(crate) fn named_colors(self) -> [(&'static str, u32); 11] {
        let inks = [
            ("frame", Ink::Frame),
            ("light", Ink::Light),
            ("dark", Ink::Dark),
            ("trail", Ink::Trail),
            ("outline", Ink::Outline),
            ("white", Ink::White),
            ("white-groove", Ink::WhiteGroove),
            ("black", Ink::Black),
            ("black-groove", Ink::BlackGroove),
            ("gold", Ink::Gold),
            ("mark", Ink::Advice),
        ];
        inks.map(|(name, ink)| (name, self.colors()[ink as usize]))
    }

    /// The colour of each [`Ink`], as `0xRRGGBB`.
    pub(super) const fn colors(self) -> [u32; Ink::COUNT] {
        let [frame, light, dark, trail] = match self {
            Self::Wood => [0x3d2817, 0xf1dcb8, 0xb07c50, 0xd3b04a],
            Self::Forest => [0x1f3424, 0xeeeed4, 0x6f9657, 0xbcc84e],
            Self::Ocean => [0x1b2f45, 0xe1ebf2, 0x6790b5, 0x9fcf9a],
            Self::Contrast => [0x000000, 0xffffff, 0x8c8c8c, 0xffd900],
        };
        let [outline, white, white_groove, black, black_groove] = match self {
            Self::Contrast => [0x000000, 0xffffff, 0xffffff, 0x000000, 0x000000],
            _ => [0x17110d, 0xfdf8ec, 0xcbbb9c, 0x302b2b, 0x6b6260],
        };
        [
            frame,
            light,
            dark,
            trail,
            outline,
            white,
            white_groove,
            black,
            black_groove,
            0xffc629,
            0xd6161f,
            0x0b57d0,
        ]
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// No theme has the given name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no such theme; choose from {}", Theme::ALL.iter().map(|theme| theme.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownTheme;

impl FromStr for Theme {
    type Err = UnknownTheme;

    fn from_str(name: &str) -> Result<Self, UnknownTheme> {
        Self::ALL
            .iter()
            .copied()
            .find(|theme| theme.name().eq_ignore_ascii_case(name.trim()))
            .ok_or(UnknownTheme)
    }
}
