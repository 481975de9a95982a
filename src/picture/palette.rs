//! A theme's fixed palette: its inks, and blends of each pair of inks for antialiasing.

use std::sync::OnceLock;

use super::theme::{Ink, Theme};

/// Full coverage. How much of a pixel an ink covers is measured in quarters.
pub(super) const OPAQUE: u8 = 4;
/// An index that no colour has.
pub(super) const TRANSPARENT: u8 = 255;

pub(super) struct Palette {
    /// The inks first, each at the index of its `Ink`, and then their blends.
    colors: Vec<[u8; 3]>,
    /// Indexed by ink, coverage and the colour underneath. Gives the index of the blended colour.
    blends: Vec<[[u8; 256]; OPAQUE as usize + 1]>,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        static PALETTES: [OnceLock<Palette>; Theme::ALL.len()] = [const { OnceLock::new() }; _];
        PALETTES[theme as usize].get_or_init(|| Self::new(theme))
    }

    fn new(theme: Theme) -> Self {
        let inks = theme
            .colors()
            .map(|rgb| [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8]);
        let mut colors = inks.to_vec();
        for (index, &over) in inks.iter().enumerate() {
            colors.extend(
                inks[..index]
                    .iter()
                    .flat_map(|&under| (1..OPAQUE).map(move |part| mix(under, over, part))),
            );
        }
        let table = |ink: usize, coverage: u8| {
            std::array::from_fn(|under| match (colors.get(under), coverage) {
                (None, _) | (_, 0) => under as u8,
                (_, OPAQUE) => ink as u8,
                (Some(&under), _) => nearest(&colors, mix(under, inks[ink], coverage)),
            })
        };
        let blends = (0..Ink::COUNT)
            .map(|ink| std::array::from_fn(|coverage| table(ink, coverage as u8)))
            .collect();
        Self { colors, blends }
    }

    pub fn bytes(&self) -> &[u8] {
        self.colors.as_flattened()
    }

    pub fn blends(&self, ink: Ink) -> &[[u8; 256]; OPAQUE as usize + 1] {
        &self.blends[ink as usize]
    }
}

fn mix(under: [u8; 3], over: [u8; 3], coverage: u8) -> [u8; 3] {
    let share = |channel: u8, part: u8| u16::from(channel) * u16::from(part);
    std::array::from_fn(|i| {
        ((share(under[i], OPAQUE - coverage) + share(over[i], coverage)) / u16::from(OPAQUE)) as u8
    })
}

fn nearest(colors: &[[u8; 3]], wanted: [u8; 3]) -> u8 {
    let distance = |color: [u8; 3]| {
        (0..3)
            .map(|i| u32::from(color[i].abs_diff(wanted[i])).pow(2))
            .sum::<u32>()
    };
    (0..colors.len())
        .min_by_key(|&index| distance(colors[index]))
        .unwrap_or_default() as u8
}
