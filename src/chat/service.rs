//! What every handler works with.

use std::sync::Arc;

use url::Url;

use super::{
    delivery::Poster, games::publisher::Publisher, large_files::LargeFiles, painter::Painter,
};
use crate::club::Club;

pub struct Chat {
    pub club: Arc<Club>,
    pub publisher: Publisher,
    pub(super) poster: Arc<dyn Poster>,
    pub(super) painter: Arc<Painter>,
    pub(super) large_files: LargeFiles,
}

impl Chat {
    /// `web_address` is where players open the web board, if there is one.
    pub fn new(club: Arc<Club>, poster: Arc<dyn Poster>, web_address: Option<Url>) -> Self {
        let painter = Arc::new(Painter::new());
        Self {
            publisher: Publisher::new(club.clone(), poster.clone(), painter.clone(), web_address),
            club,
            poster,
            painter,
            large_files: LargeFiles::new(),
        }
    }
}
