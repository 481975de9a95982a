//! A connection from PostgreSQL's pool, on which nothing waits for ever.

use std::time::Duration;

use sqlx::{Any, AnyConnection, AnyPool, Executor, pool::PoolConnection};

use crate::store::error::{Result, StoreError};

/// How long a request waits for a connection. Discord wants its answer within three seconds.
pub(in crate::store) const CONNECTION_WAIT: Duration = Duration::from_millis(900);
/// A little longer than PostgreSQL's own `statement_timeout`, whose error never arrives if the connection hangs.
const QUERY_TIMEOUT: Duration = Duration::from_secs(12);

/// When dropped, it undoes an open transaction and goes back to the pool, or is closed if it hangs.
pub(in crate::store) struct Connection {
    /// `None` once it has hung.
    inner: Option<PoolConnection<Any>>,
    in_transaction: bool,
}

impl Connection {
    /// Connects in a spawned task, so that a slow connection outlives this request's timeout and serves the next one.
    pub async fn take(pool: &AnyPool) -> Result<Self> {
        let opened = tokio::time::timeout(CONNECTION_WAIT, tokio::spawn(pool.acquire())).await;
        let inner = opened.ok().and_then(Result::ok).ok_or(StoreError::Busy)??;
        Ok(Self {
            inner: Some(inner),
            in_transaction: false,
        })
    }

    pub async fn begin(mut self) -> Result<Self> {
        self.in_transaction = true;
        self.run(|connection| connection.execute("BEGIN")).await?;
        Ok(self)
    }

    pub async fn commit(mut self) -> Result<()> {
        if self.in_transaction {
            self.run(|connection| connection.execute("COMMIT")).await?;
            self.in_transaction = false;
        }
        Ok(())
    }

    pub async fn run<T>(
        &mut self,
        query: impl for<'c> FnOnce(&'c mut AnyConnection) -> Running<'c, T>,
    ) -> Result<T> {
        let running = query(self.inner.as_mut().ok_or(StoreError::TimedOut)?);

        let answer = tokio::time::timeout(QUERY_TIMEOUT, running).await;
        let Ok(answer) = answer else {
            drop(self.inner.take().map(PoolConnection::detach));
            return Err(StoreError::TimedOut);
        };
        Ok(answer?)
    }
}

pub(in crate::store) type Running<'c, T> = futures_util::future::BoxFuture<'c, sqlx::Result<T>>;

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(connection) = self.inner.take() {
            let must_roll_back = self.in_transaction;
            tokio::spawn(async move {
                let mut connection = connection;
                if must_roll_back {
                    let undone =
                        tokio::time::timeout(QUERY_TIMEOUT, connection.execute("ROLLBACK")).await;
                    if !matches!(undone, Ok(Ok(_))) {
                        return drop(connection.detach());
                    }
                }
                // The pool pings a connection that comes back, and would wait for ever.
                let _ = tokio::time::timeout(QUERY_TIMEOUT, connection.return_to_pool()).await;
            });
        }
    }
}
