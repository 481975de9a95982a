//! Many games as one PDN file, as far as they fit in an upload.

use crate::{chat::message::File, rules::pdn::Record};

/// Some 10,000 games, and short of Discord's 10 MiB.
const MAX_BYTES: usize = 9_000_000;

#[derive(Default)]
pub struct PdnFile {
    text: String,
    pub games: usize,
    /// Whether a game was left out. No later one is added then.
    pub is_cut: bool,
}

impl PdnFile {
    pub fn add(&mut self, record: &Record) {
        let text = format!("{record}\n");
        self.is_cut |= self.text.len() + text.len() > MAX_BYTES;
        if !self.is_cut {
            // All at once, since growing by steps would leave each smaller buffer behind.
            self.text.reserve_exact(MAX_BYTES - self.text.len());
            self.text += &text;
            self.games += 1;
        }
    }

    pub fn into_file(self, description: String) -> File {
        File::new("games.pdn", self.text.into_bytes(), description)
    }
}
