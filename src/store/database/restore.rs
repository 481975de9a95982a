//! Putting a backup in the place of a SQLite database.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use sqlx::{Connection, Executor};

use super::{
    check::scan, damage::marker_of, location::Location, open::stored_migration,
    snapshot::create_privately,
};
use crate::store::error::OpenError;

/// `SQLITE_BUSY`.
const IN_USE: &str = "5";

/// Nothing changes unless the backup is sound and the bot is stopped. Returns where the old database now is.
pub async fn restore(target: &Location, backup: impl Read) -> Result<Option<PathBuf>, OpenError> {
    let Location::Sqlite(path) = target else {
        let advice = "this database is PostgreSQL; use pg_restore, or damas copy --database-url sqlite://FILE --to URL";
        return Err(OpenError::Refused(advice.to_owned()));
    };
    if path.is_dir() {
        return Err(not_restored(format!(
            "{target} is a folder. Name the database's file in it"
        )));
    }
    require_unused(target).await?;
    let incoming = path.with_added_extension("restoring");
    let restoring = async {
        receive(backup, &incoming).map_err(not_restored)?;
        require_sound(&Location::Sqlite(incoming.clone())).await?;
        let replaced = swap(&incoming, path).map_err(not_restored)?;
        let _ = std::fs::remove_file(marker_of(path));
        Ok(replaced)
    };
    restoring
        .await
        .inspect_err(|_| drop(std::fs::remove_file(&incoming)))
}

fn not_restored(cause: impl std::fmt::Display) -> OpenError {
    OpenError::Refused(format!("nothing was restored: {cause}"))
}

/// A database that cannot be opened at all is not in use either, and is the usual reason for a restore.
async fn require_unused(target: &Location) -> Result<(), OpenError> {
    let Ok(mut connection) = target.connect("rw").await else {
        return Ok(());
    };
    let locked = connection
        .execute(
            "PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT",
        )
        .await;
    let _ = connection.close().await;
    match locked {
        Err(sqlx::Error::Database(cause)) if cause.code().is_some_and(|code| code == IN_USE) => {
            Err(not_restored(format!(
                "{target} is in use. Stop the bot first"
            )))
        }
        _ => Ok(()),
    }
}

fn receive(mut backup: impl Read, incoming: &Path) -> io::Result<()> {
    create_privately(incoming)?;
    let mut file = File::create(incoming)?;
    io::copy(&mut backup, &mut file)?;
    // Root may be restoring for a service, which owns the folder. Nobody else may give a file away.
    #[cfg(unix)]
    if let Some(folder) = incoming.parent() {
        use std::os::unix::fs::{MetadataExt, fchown};

        let owner = folder.metadata()?;
        let _ = fchown(&file, Some(owner.uid()), Some(owner.gid()));
    }
    file.sync_all()
}

async fn require_sound(backup: &Location) -> Result<(), OpenError> {
    let checking = async {
        let mut connection = backup.connect("rw").await?;
        let mut found = stored_migration(backup, &mut connection).await;
        if let Err(damage) = scan(backup, &mut connection).await {
            found = Err(damage);
        }
        let _ = connection.close().await;
        found
    };
    match checking.await {
        Ok(1..) => Ok(()),
        Ok(_) | Err(OpenError::Corrupt(..)) => Err(not_restored(
            "that file is damaged, or is not a backup of Damas",
        )),
        Err(OpenError::Newer(_)) => Err(not_restored(
            "that backup is from a newer version. Upgrade Damas",
        )),
        Err(other) => Err(other),
    }
}

/// The old database's journal goes aside with it, or SQLite would apply that to the backup.
fn swap(incoming: &Path, database: &Path) -> io::Result<Option<PathBuf>> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let aside = database.with_added_extension(format!("replaced-{}", now.as_millis()));
    for suffix in ["", "-wal", "-shm"] {
        let [from, to] = [database, &aside].map(|path| {
            let mut name = path.as_os_str().to_owned();
            name.push(suffix);
            PathBuf::from(name)
        });
        if from.exists() {
            std::fs::rename(from, to)?;
        }
    }
    std::fs::rename(incoming, database)?;
    Ok(aside.exists().then_some(aside))
}
