//! The PDN from which a study was posted.

use crate::{
    model::ids::PlayerId,
    rules::{
        ByColor, Color,
        pdn::{Reader, Record},
    },
};

pub struct StudyText {
    /// Node ids come from reading this, so its moves must never change.
    pub pdn: String,
    /// The members whom its tags name, if it was made from a game played here.
    pub players: Option<ByColor<PlayerId>>,
}

impl StudyText {
    pub fn read(&self) -> Option<Record> {
        Reader::new(self.pdn.as_bytes()).next()?.ok()
    }

    /// The text without a member's name. `None` if it does not name them.
    /// If `players` is unknown, the tags are compared with `names`.
    pub fn without(&self, member: PlayerId, names: &[String]) -> Option<Self> {
        let mut record = self.read()?;
        let mut players = self.players;
        let mut was_named = false;
        for color in Color::ALL {
            let tag = color.to_string();
            let is_named = match players {
                Some(players) => players[color] == member,
                None => names.iter().any(|name| record.get(&tag) == Some(name)),
            };
            if is_named {
                record = record.tag(&tag, "?");
                players
                    .iter_mut()
                    .for_each(|players| players[color] = PlayerId::FORGOTTEN);
                was_named = true;
            }
        }
        was_named.then(|| Self {
            pdn: record.to_string(),
            players,
        })
    }
}
