//! Putting a backup in the place of a SQLite database.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use sqlx::{Connection, Executor};

use super::{
    damage::marker_of, location::Location, open::stored_migration, scan::scan,
    snapshot::create_privately,
};
use crate::store::error::OpenError;

/// `SQLITE_BUSY`.
const IN_USE: &str = "5";

/// The byte of a database's header that is 2 if its latest changes may be in a `-wal` file.
const WRITE_VERSION: usize = 18;

pub struct Restored {
    pub games: i64,
    /// Where the old database now is.
    pub replaced: Option<PathBuf>,
    /// How many games that has, if it can be read.
    pub replaced_games: Option<i64>,
}

/// Puts the file `backup` in the place of `target`, or else what standard input holds.
/// Nothing changes unless the backup is sound and the bot is stopped.
pub async fn restore(target: &Location, backup: Option<&Path>) -> Result<Restored, OpenError> {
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
        remove_with_log(&incoming);
        match backup {
            Some(file) => receive_file(file, &incoming),
            None => receive_stream(io::stdin(), &incoming),
        }
        .map_err(not_restored)?;
        let backup = Location::Sqlite(incoming.clone());
        require_sound(&backup).await?;
        let games = count_games(&backup).await.unwrap_or_default();
        let replaced_games = count_games(target).await;
        let replaced = swap(&incoming, path).map_err(not_restored)?;
        let _ = std::fs::remove_file(marker_of(path));
        Ok(Restored {
            games,
            replaced,
            replaced_games,
        })
    };
    restoring.await.inspect_err(|_| remove_with_log(&incoming))
}

async fn count_games(database: &Location) -> Option<i64> {
    let mut connection = database.connect("rw").await.ok()?;
    let counting = sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut connection);
    let games = counting.await.ok();
    let _ = connection.close().await;
    games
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

/// A database, its log of the latest changes, and that log's index.
fn with_log(database: &Path) -> [PathBuf; 3] {
    ["", "-wal", "-shm"].map(|suffix| {
        let mut name = database.as_os_str().to_owned();
        name.push(suffix);
        PathBuf::from(name)
    })
}

fn remove_with_log(database: &Path) {
    for file in with_log(database) {
        let _ = std::fs::remove_file(file);
    }
}

/// A plain copy of a database has its latest changes in a log beside it. Checking the copy merges them in.
fn receive_file(backup: &Path, incoming: &Path) -> io::Result<()> {
    let cannot_read =
        |error| io::Error::other(format!("cannot read {}: {error}", backup.display()));
    if backup.is_dir() {
        return Err(cannot_read(io::ErrorKind::IsADirectory.into()));
    }
    receive(File::open(backup).map_err(cannot_read)?, incoming)?;
    let [_, log, _] = with_log(&backup.canonicalize().unwrap_or_else(|_| backup.to_owned()));
    let [_, incoming_log, _] = with_log(incoming);
    if log.exists() {
        receive(File::open(log).map_err(cannot_read)?, &incoming_log)?;
    }
    Ok(())
}

fn receive_stream(backup: impl Read, incoming: &Path) -> io::Result<()> {
    receive(backup, incoming)?;
    let mut header = [0; WRITE_VERSION + 1];
    if File::open(incoming)?.read_exact(&mut header).is_ok() && header[WRITE_VERSION] == 2 {
        return Err(io::Error::other(
            "that is a plain copy of a database, whose latest games may be in a -wal file beside it. Give its path instead",
        ));
    }
    Ok(())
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
        let merged = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
        let _ = connection.close().await;
        found.and_then(|found| merged.map(|_| found).map_err(|error| backup.failed(error)))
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
    for (from, to) in with_log(database).into_iter().zip(with_log(&aside)) {
        if from.exists() {
            std::fs::rename(from, to)?;
        }
    }
    std::fs::rename(incoming, database)?;
    Ok(aside.exists().then_some(aside))
}
