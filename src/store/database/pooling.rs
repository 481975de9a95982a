//! Telling whether a pooler such as PgBouncer stands before PostgreSQL in a mode that cannot work.
//!
//! The bot needs each connection to stay one session, for its prepared statements, timeouts and `LISTEN`.

use sqlx::{AnyConnection, Connection, Executor, Row};

use super::location::Location;
use crate::store::error::OpenError;

impl Location {
    /// Fails if two connections share a session, or if one changes its session between statements.
    pub(super) async fn require_own_sessions(&self) -> Result<(), OpenError> {
        let Self::Postgres(_) = self else {
            return Ok(());
        };
        let mut one = self.connect("rw").await?;
        let mut other = self.connect("rw").await?;
        let comparing = async {
            let first = session_of(&mut one).await?;
            let others = session_of(&mut other).await?;
            // A pooler that takes its sessions in turn may come round to the first again, but not twice.
            let later = [session_of(&mut one).await?, session_of(&mut one).await?];
            Ok(first != others && later == [first; 2])
        };
        let are_own = comparing.await.map_err(|error| self.failed(error))?;
        let _ = tokio::join!(one.close(), other.close());
        if are_own {
            Ok(())
        } else {
            Err(OpenError::Pooled(self.to_string()))
        }
    }
}

/// It prepares no statement, since that would outlive a shared session.
async fn session_of(connection: &mut AnyConnection) -> sqlx::Result<i32> {
    connection
        .fetch_one("SELECT pg_backend_pid()")
        .await?
        .try_get(0)
}
