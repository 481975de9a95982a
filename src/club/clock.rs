//! The one source of the time.

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

use crate::{model::Timestamp, simulated};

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
            + simulated::system_time()
                .duration_since(SystemTime::UNIX_EPOCH)
                .unwrap_or_default()
            + simulated::skipped()
            + Duration::from_secs(offset.unwrap_or(0))
    }
}
