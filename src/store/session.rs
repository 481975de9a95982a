//! A database, and one use of it.

use std::time::Duration;

use sqlx::{
    Any, AnyConnection, AnyPool, Transaction,
    any::{AnyArguments, AnyRow},
    pool::PoolConnection,
};

use super::{
    Result, StoreError,
    writer::{Turn, Writer},
};

/// How long a request waits for a connection. Discord wants its answer within three seconds.
pub(super) const PATIENCE: Duration = Duration::from_millis(900);

pub(super) type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments>;

pub struct Store {
    pub(super) pool: AnyPool,
    /// SQLite's one writing connection.
    pub(super) writer: Option<Writer>,
}

/// A connection for reading, or a transaction that is undone unless it is committed.
pub struct Session(Link);

enum Link {
    Reading(PoolConnection<Any>),
    Own(Transaction<'static, Any>),
    Shared(Turn),
}

impl Store {
    pub async fn read(&self) -> Result<Session> {
        Ok(Session(Link::Reading(patiently(self.pool.acquire()).await?)))
    }

    pub async fn write(&self) -> Result<Session> {
        Ok(Session(match &self.writer {
            Some(writer) => Link::Shared(writer.turn().await?),
            None => {
                let pool = self.pool.clone();
                Link::Own(patiently(async move { pool.begin().await }).await?)
            }
        }))
    }

    pub async fn close(&self) {
        self.pool.close().await;
        if let Some(writer) = &self.writer {
            writer.close().await;
        }
    }
}

/// A connection that is slow to open goes on opening after the request has given up, and serves the next.
async fn patiently<T: Send + 'static>(opening: impl Future<Output = sqlx::Result<T>> + Send + 'static) -> Result<T> {
    let opened = tokio::time::timeout(PATIENCE, tokio::spawn(opening)).await;
    Ok(opened.ok().and_then(Result::ok).ok_or(StoreError::Busy)??)
}

impl Session {
    /// Returns once the changes are on disk.
    pub async fn commit(self) -> Result<()> {
        match self.0 {
            Link::Reading(_) => Ok(()),
            Link::Own(transaction) => Ok(transaction.commit().await?),
            Link::Shared(turn) => turn.commit().await,
        }
    }

    fn connection(&mut self) -> Result<&mut AnyConnection> {
        match &mut self.0 {
            Link::Reading(connection) => Ok(connection),
            Link::Own(transaction) => Ok(transaction),
            Link::Shared(turn) => turn.connection(),
        }
    }

    /// Runs a statement, and says whether it changed any row.
    pub(super) async fn run(&mut self, query: Query<'_>) -> Result<bool> {
        Ok(query.execute(self.connection()?).await?.rows_affected() > 0)
    }

    pub(super) async fn all<T>(&mut self, query: Query<'_>, read: impl Fn(&AnyRow) -> Result<T>) -> Result<Vec<T>> {
        query.fetch_all(self.connection()?).await?.iter().map(read).collect()
    }

    pub(super) async fn first<T>(
        &mut self,
        query: Query<'_>,
        read: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(query, read).await?.into_iter().next())
    }

    /// The number that a query selects. `NULL` and no row are `None`.
    pub(super) async fn number(&mut self, query: Query<'_>) -> Result<Option<i64>> {
        Ok(self.first(query, |row| Ok(sqlx::Row::try_get(row, 0)?)).await?.flatten())
    }

    pub(super) async fn count(&mut self, query: Query<'_>) -> Result<usize> {
        Ok(self.number(query).await?.unwrap_or(0) as usize)
    }
}
