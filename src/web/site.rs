//! What every page of one server shares.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{address::PublicUrl, open_pages::OpenPages, watched::Watched, watchers::Watchers};
use crate::{
    club::{Club, Live},
    model::{Language, Secret},
};

const MAX_PAGES: usize = 5_000;

/// Sockets that have not shown a link yet. They are counted apart, so that they cannot push players out.
const MAX_STRANGERS: usize = 256;

pub enum Mode {
    /// Only a link opens a game.
    Bot,
    /// Whoever has the `key` may start a game, in `language` unless they pick another.
    Local { key: Secret, language: Language },
}

pub struct Site {
    pub(super) club: Arc<Club>,
    pub(super) mode: Mode,
    pub(super) public_url: PublicUrl,
    pub(super) games: Arc<Watchers<Watched>>,
    pub(super) tournaments: Arc<Watchers<Live>>,
    pub(super) strangers: Arc<Semaphore>,
    pub(super) pages: Arc<Semaphore>,
    pub(super) open_pages: OpenPages,
}

impl Site {
    pub fn open_page_count(&self) -> usize {
        MAX_PAGES - self.pages.available_permits()
    }

    pub fn new(club: Arc<Club>, mode: Mode, public_url: PublicUrl) -> Self {
        Self {
            games: Watchers::listening(club.clone()),
            tournaments: Watchers::polling(club.clone()),
            club,
            mode,
            public_url,
            strangers: Arc::new(Semaphore::new(MAX_STRANGERS)),
            pages: Arc::new(Semaphore::new(MAX_PAGES)),
            open_pages: OpenPages::default(),
        }
    }
}
