//! A database, and one use of it.

use futures_util::FutureExt;
use sqlx::{
    Any, AnyConnection, AnyPool,
    any::{AnyArguments, AnyRow},
    pool::PoolConnection,
};

use super::{
    Result, StoreError,
    connection::{CONNECTION_WAIT, Connection, Running},
    writer::{Turn, Writer},
};

pub(super) type Query = sqlx::query::Query<'static, Any, AnyArguments>;

pub struct Store {
    pub(super) pool: AnyPool,
    /// SQLite's one writing connection.
    pub(super) writer: Option<Writer>,
}

/// A connection for reading, or a transaction that is undone unless it is committed.
pub struct Session(Link);

enum Link {
    Own(Connection),
    Shared(Turn),
}

impl Store {
    pub async fn read(&self) -> Result<Session> {
        let connection = match &self.writer {
            Some(writer) => {
                writer.file.check()?;
                Connection::local(self.acquire().await?)
            }
            None => Connection::remote(self.acquire().await?),
        };
        Ok(Session(Link::Own(connection)))
    }

    pub async fn write(&self) -> Result<Session> {
        Ok(Session(match &self.writer {
            Some(writer) => Link::Shared(writer.turn().await?),
            None => Link::Own(Connection::remote(self.acquire().await?).begin().await?),
        }))
    }

    /// A connection that is slow to open goes on opening after the request has given up, and serves the next.
    async fn acquire(&self) -> Result<PoolConnection<Any>> {
        let opened = tokio::time::timeout(CONNECTION_WAIT, tokio::spawn(self.pool.acquire())).await;
        Ok(opened.ok().and_then(Result::ok).ok_or(StoreError::Busy)??)
    }

    pub async fn close(&self) {
        self.pool.close().await;
        if let Some(writer) = &self.writer {
            writer.close().await;
        }
    }
}

impl Session {
    /// Returns once the changes are on disk.
    pub async fn commit(self) -> Result<()> {
        match self.0 {
            Link::Own(connection) => connection.commit().await,
            Link::Shared(turn) => turn.commit().await,
        }
    }

    async fn send<T>(&mut self, query: impl for<'c> FnOnce(&'c mut AnyConnection) -> Running<'c, T>) -> Result<T> {
        match &mut self.0 {
            Link::Own(connection) => connection.run(query).await,
            Link::Shared(turn) => Ok(query(turn.connection()?).await?),
        }
    }

    /// Runs a statement, and says whether it changed any row.
    pub(super) async fn run(&mut self, query: Query) -> Result<bool> {
        Ok(self.send(|connection| query.execute(connection).boxed()).await?.rows_affected() > 0)
    }

    pub(super) async fn all<T>(&mut self, query: Query, read: impl Fn(&AnyRow) -> Result<T>) -> Result<Vec<T>> {
        self.send(|connection| query.fetch_all(connection).boxed()).await?.iter().map(read).collect()
    }

    pub(super) async fn first<T>(&mut self, query: Query, read: impl Fn(&AnyRow) -> Result<T>) -> Result<Option<T>> {
        Ok(self.all(query, read).await?.into_iter().next())
    }

    /// The number that a query selects. `NULL` and no row are `None`.
    pub(super) async fn number(&mut self, query: Query) -> Result<Option<i64>> {
        Ok(self.first(query, |row| Ok(sqlx::Row::try_get(row, 0)?)).await?.flatten())
    }

    pub(super) async fn count(&mut self, query: Query) -> Result<usize> {
        Ok(self.number(query).await?.unwrap_or(0) as usize)
    }
}
