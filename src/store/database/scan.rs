//! Looking through a SQLite file for damage.

use sqlx::{AnyConnection, Connection};

use super::location::Location;
use crate::store::error::OpenError;

/// Fails unless a SQLite file is sound.
pub(super) async fn scan_file(location: &Location) -> Result<(), OpenError> {
    let mut connection = location.connect("rw").await?;
    let scanned = scan(location, &mut connection).await;
    let _ = connection.close().await;
    scanned
}

/// Looks through a whole SQLite file for damage, and compares each index with its table.
pub(super) async fn scan(
    location: &Location,
    connection: &mut AnyConnection,
) -> Result<(), OpenError> {
    let scanning =
        sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)").fetch_one(connection);
    let verdict = scanning.await.map_err(|error| location.failed(error))?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(OpenError::Corrupt(
            location.to_string(),
            verdict.replace('\n', " "),
        ))
    }
}
