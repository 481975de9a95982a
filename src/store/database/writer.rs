//! SQLite's one writing connection, on which writes that arrive together share a commit.
//!
//! Each write runs inside a savepoint, and then queues for the connection again in order to commit.
//! The lock is first come, first served. So every write that was already waiting runs first, and joins that commit.

use std::sync::{Arc, OnceLock};

use sqlx::{Any, AnyConnection, AnyPool, Executor, pool::PoolConnection};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{connection::CONNECTION_WAIT, file_guard::FileGuard};
use crate::store::error::{Result, StoreError};

#[derive(Clone)]
pub(in crate::store) struct Writer {
    pool: AnyPool,
    batch: Arc<Mutex<Option<Batch>>>,
    pub file: Arc<FileGuard>,
}

/// An open transaction.
struct Batch {
    connection: PoolConnection<Any>,
    committed: Arc<OnceLock<bool>>,
    file: Arc<FileGuard>,
}

impl Batch {
    async fn commit(mut self) {
        match self.connection.execute("COMMIT").await {
            Ok(_) => drop(self.committed.set(self.file.check().is_ok())),
            Err(error) => self.fail(&error).await,
        }
    }

    /// Closing undoes the transaction, and the next write starts on a fresh connection.
    async fn fail(self, error: &sqlx::Error) {
        tracing::error!(%error, "cannot write to the database");
        let _ = self.committed.set(false);
        let _ = self.connection.close().await;
    }
}

/// One write's exclusive use of the connection. Dropping it undoes only that write.
pub(in crate::store) struct Savepoint(Option<OwnedMutexGuard<Option<Batch>>>);

impl Writer {
    pub fn new(pool: AnyPool, file: FileGuard) -> Self {
        Self {
            pool,
            batch: Arc::default(),
            file: Arc::new(file),
        }
    }

    /// Opens it in a spawned task. If it were cancelled halfway, the shared transaction's state would be unknown.
    pub async fn savepoint(&self) -> Result<Savepoint> {
        tokio::spawn(self.clone().open_savepoint())
            .await
            .map_err(|_| StoreError::NotCommitted)?
    }

    async fn open_savepoint(self) -> Result<Savepoint> {
        let waited = tokio::time::timeout(CONNECTION_WAIT, self.batch.clone().lock_owned()).await;
        let mut batch = waited.map_err(|_| StoreError::Busy)?;
        let opening = if batch.is_some() {
            "SAVEPOINT turn"
        } else {
            self.file.check()?;
            *batch = Some(Batch {
                file: self.file.clone(),
                connection: self.pool.acquire().await?,
                committed: Arc::default(),
            });
            "BEGIN IMMEDIATE; SAVEPOINT turn"
        };
        let mut savepoint = Savepoint(Some(batch));
        if let Err(error) = savepoint.connection()?.execute(opening).await {
            if let Some(batch) = savepoint.0.take().and_then(|mut batch| batch.take()) {
                batch.fail(&error).await;
            }
            return Err(error.into());
        }
        Ok(savepoint)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

impl Savepoint {
    pub fn connection(&mut self) -> Result<&mut AnyConnection> {
        let batch = self.0.as_mut().and_then(|batch| batch.as_mut());
        Ok(&mut batch.ok_or(StoreError::NotCommitted)?.connection)
    }

    pub async fn commit(mut self) -> Result<()> {
        let held = self.0.take().ok_or(StoreError::NotCommitted)?;
        let committed = held
            .as_ref()
            .ok_or(StoreError::NotCommitted)?
            .committed
            .clone();
        let queue = OwnedMutexGuard::mutex(&held).clone();
        drop(held);
        let mut batch = queue.lock().await;
        if let Some(batch) = batch.take_if(|_| committed.get().is_none()) {
            batch.commit().await;
        }
        if committed.get() == Some(&true) {
            Ok(())
        } else {
            Err(StoreError::NotCommitted)
        }
    }
}

impl Drop for Savepoint {
    fn drop(&mut self) {
        let Some(mut held) = self.0.take() else {
            return;
        };
        tokio::spawn(async move {
            let Some(mut batch) = held.take() else { return };
            match batch.connection.execute("ROLLBACK TO turn").await {
                Ok(_) => batch.commit().await,
                Err(error) => batch.fail(&error).await,
            }
        });
    }
}
