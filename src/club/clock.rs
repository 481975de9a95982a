//! The one source of the time.

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

use crate::model::Timestamp;

#[derive(Clone, Default)]
pub struct Clock {
    /// For tests: a file that holds how many seconds to add.
    pub offset_file: Option<PathBuf>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let offset = self
            .offset_file
            .as_ref()
            .and_then(|file| std::fs::read_to_string(file).ok()?.trim().parse().ok());
        Timestamp(0)
            + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
            + Duration::from_secs(offset.unwrap_or(0))
    }
}
