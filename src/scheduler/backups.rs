//! Watching the database for damage, and backing it up once on each day on which the bot runs.

use std::{convert::Infallible, time::Duration};

use crate::{
    club::Club,
    model::{HOUR, Timestamp},
    store::{Backups, OpenError},
};

/// The clock is watched, and not slept on, since it may jump or the machine may sleep.
const POLL: Duration = Duration::from_secs(1);

/// Runs until it finds damage. The whole database is scanned at the start and once a day, with or without backups.
pub async fn look_after_database(
    club: &Club,
    backups: Option<&Backups>,
) -> Result<Infallible, OpenError> {
    let mut newest_game = None;
    let mut scanned_on = None;
    loop {
        let began = club.now();
        newest_game =
            only_damage(club.store().require_newest_game(newest_game).await)?.or(newest_game);
        if scanned_on.replace(began.day()) != Some(began.day()) {
            only_damage(club.store().scan().await)?;
        }
        if let Some(backups) = backups {
            back_up(backups, began).await?;
        }
        while (began..began + HOUR).contains(&club.now()) {
            newest_game =
                only_damage(club.store().require_newest_game(newest_game).await)?.or(newest_game);
            tokio::time::sleep(POLL).await;
        }
    }
}

/// Any other failure of a check may pass, and `/health` reports it if it does not.
fn only_damage<T: Default>(checked: Result<T, OpenError>) -> Result<T, OpenError> {
    checked.or_else(|error| {
        if error.is_damage() {
            Err(error)
        } else {
            Ok(T::default())
        }
    })
}

async fn back_up(backups: &Backups, now: Timestamp) -> Result<(), OpenError> {
    match backups.make(now.date()).await {
        Ok(Some(file)) => tracing::info!(file = %file.display(), "backed the database up"),
        Ok(None) => {}
        Err(error) if error.is_damage() => return Err(error),
        Err(error) => {
            tracing::error!(%error, "the daily backup failed, and will be tried again in an hour")
        }
    }
    Ok(())
}
