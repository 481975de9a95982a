//! The room that is left for a SQLite database and its copies.

use std::path::Path;

use super::location::Location;
use crate::store::error::OpenError;

/// With less than this, the next checkpoint or study may not fit.
const LEAST_ROOM: u64 = 16_000_000;

/// The bytes that are free on the disk of `path`, which need not exist yet.
pub(super) fn room_at(path: &Path) -> Option<u64> {
    fs4::available_space(path.ancestors().find(|place| place.exists())?).ok()
}

impl Location {
    /// Fails if the disk of a SQLite database is full, or nearly so.
    pub fn require_room(&self) -> Result<(), OpenError> {
        match self {
            Self::Sqlite(path) if room_at(path).is_some_and(|room| room < LEAST_ROOM) => {
                Err(OpenError::Full(self.to_string()))
            }
            _ => Ok(()),
        }
    }
}
