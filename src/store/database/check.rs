//! Looking a database over for `damas check`, which changes nothing.

use std::time::Duration;

use sqlx::{Connection, Executor};

use super::{
    location::Location, migrations::current_migration, open::stored_migration, scan::scan,
};
use crate::store::error::OpenError;

/// The scan for damage stops after this long, so a large file is only partly checked.
const SCAN_TIME: Duration = Duration::from_secs(2);

pub enum Condition {
    /// The bot will create it.
    New,
    /// The bot will migrate it.
    Older,
    Current,
}

pub async fn check(location: &Location) -> Result<Condition, OpenError> {
    if let Location::Sqlite(path) = location {
        if !path.exists() {
            let folder = path
                .ancestors()
                .find(|folder| folder.exists())
                .unwrap_or(path);
            return if can_create_in(folder) {
                location.require_room().map(|()| Condition::New)
            } else {
                Err(location.unusable(format!("it cannot be created in {}", folder.display())))
            };
        }
        std::fs::File::options()
            .append(true)
            .open(path)
            .map_err(|error| location.unusable(error))?;
    }
    location.require_undamaged()?;
    location.require_room()?;
    location.require_own_sessions().await?;
    let mut connection = location.connect("rw").await?;
    let found = stored_migration(location, &mut connection).await?;
    match location {
        Location::Sqlite(_) => {
            let scanned = tokio::time::timeout(SCAN_TIME, scan(location, &mut connection)).await;
            scanned.unwrap_or(Ok(()))?;
        }
        // A read-only server refuses this.
        Location::Postgres(_) => {
            connection
                .execute("BEGIN READ WRITE; ROLLBACK")
                .await
                .map_err(|error| location.failed(error))?;
        }
    }
    let _ = tokio::time::timeout(SCAN_TIME, connection.close()).await;
    Ok(match found {
        0 => Condition::New,
        _ if found < current_migration() => Condition::Older,
        _ => Condition::Current,
    })
}

#[cfg(target_os = "linux")]
pub(super) fn can_create_in(folder: &std::path::Path) -> bool {
    folder.is_dir() && rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub(super) fn can_create_in(folder: &std::path::Path) -> bool {
    folder
        .metadata()
        .is_ok_and(|metadata| metadata.is_dir() && !metadata.permissions().readonly())
}
