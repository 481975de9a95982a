//! Backing the database up once on each day on which the bot runs.

use std::{sync::Arc, time::Duration};

use crate::{club::Club, model::HOUR, store::Backups};

/// The clock is watched, and not slept on, since it may jump or the machine may sleep.
const POLL: Duration = Duration::from_secs(1);

pub async fn back_up_daily(club: Arc<Club>, backups: Backups) {
    loop {
        let began = club.now();
        match backups.make(began.date()).await {
            Ok(Some(file)) => tracing::info!(file = %file.display(), "backed the database up"),
            Ok(None) => {}
            Err(error) => {
                tracing::error!(%error, "the daily backup failed, and will be tried again in an hour")
            }
        }
        while (began..began + HOUR).contains(&club.now()) {
            tokio::time::sleep(POLL).await;
        }
    }
}
