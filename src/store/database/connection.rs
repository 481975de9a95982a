//! A connection from the pool, on which nothing waits for ever.

use std::time::Duration;

use sqlx::{Any, AnyConnection, Executor, pool::PoolConnection};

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
    /// Only a remote database needs timeouts. SQLite runs in this process and cannot hang on a network.
    is_remote: bool,
}

impl Connection {
    pub const fn local(inner: PoolConnection<Any>) -> Self {
        Self {
            inner: Some(inner),
            in_transaction: false,
            is_remote: false,
        }
    }

    pub const fn remote(inner: PoolConnection<Any>) -> Self {
        Self {
            inner: Some(inner),
            in_transaction: false,
            is_remote: true,
        }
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
        if !self.is_remote {
            return Ok(running.await?);
        }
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
        if self.is_remote
            && let Some(connection) = self.inner.take()
        {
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
