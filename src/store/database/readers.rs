//! SQLite's reading connections.
//!
//! Each has a thread of its own in sqlx. sqlx's pool would wake that thread once more after every use, to ping it.

use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{AnyConnection, Connection};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::connection::CONNECTION_WAIT;
use crate::store::error::{Result, StoreError};

pub(in crate::store) struct Readers {
    idle: Mutex<Vec<AnyConnection>>,
    /// One for each idle connection.
    permits: Arc<Semaphore>,
}

/// A connection that goes back when it is dropped.
pub(in crate::store) struct Reader {
    connection: Option<AnyConnection>,
    readers: Arc<Readers>,
    _permit: OwnedSemaphorePermit,
}

impl Readers {
    pub fn new(connections: Vec<AnyConnection>) -> Arc<Self> {
        Arc::new(Self {
            permits: Arc::new(Semaphore::new(connections.len())),
            idle: Mutex::new(connections),
        })
    }

    pub async fn take(self: &Arc<Self>) -> Result<Reader> {
        let waited =
            tokio::time::timeout(CONNECTION_WAIT, self.permits.clone().acquire_owned()).await;
        let permit = waited.ok().and_then(Result::ok).ok_or(StoreError::Busy)?;
        Ok(Reader {
            connection: self.idle.lock().pop(),
            readers: self.clone(),
            _permit: permit,
        })
    }

    pub async fn close(&self) {
        self.permits.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        for connection in idle {
            let _ = connection.close().await;
        }
    }
}

impl Reader {
    pub fn connection(&mut self) -> Result<&mut AnyConnection> {
        self.connection.as_mut().ok_or(StoreError::Busy)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.readers.idle.lock().extend(self.connection.take());
    }
}
