//! A lock for each key, which takes memory only while it is in use, and a queue that is built on it.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct KeyedLock<K> {
    /// How many may hold one key at once.
    holders: usize,
    locks: Mutex<HashMap<K, Weak<Semaphore>>>,
}

impl<K> Default for KeyedLock<K> {
    fn default() -> Self {
        Self::shared_by(1)
    }
}

impl<K> KeyedLock<K> {
    pub fn shared_by(holders: usize) -> Self {
        Self {
            holders,
            locks: Mutex::default(),
        }
    }
}

impl<K: Eq + Hash> KeyedLock<K> {
    /// Waits for `key`, first come first served. It is held until the result is dropped.
    pub fn lock(&self, key: K) -> impl Future<Output = Option<OwnedSemaphorePermit>> + use<K> {
        let semaphore = self.semaphore(key);
        async { semaphore.acquire_owned().await.ok() }
    }

    pub fn try_lock(&self, key: K) -> Option<OwnedSemaphorePermit> {
        self.semaphore(key).try_acquire_owned().ok()
    }

    fn semaphore(&self, key: K) -> Arc<Semaphore> {
        let mut locks = self.locks.lock();
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
            let in_use = locks.len();
            locks.reserve(in_use);
        }
        let slot = locks.entry(key).or_default();
        slot.upgrade().unwrap_or_else(|| {
            let fresh = Arc::new(Semaphore::new(self.holders));
            *slot = Arc::downgrade(&fresh);
            fresh
        })
    }
}

/// A few places, for which the holders of keys take turns.
pub struct FairQueue<K> {
    in_line: KeyedLock<K>,
    places: Semaphore,
}

impl<K: Eq + Hash> FairQueue<K> {
    pub fn new(places: usize) -> Self {
        Self {
            in_line: KeyedLock::default(),
            places: Semaphore::new(places),
        }
    }

    /// Lasts until it is dropped. A key is in line for one place at a time, so no other waits behind all of its turns.
    pub async fn turn(&self, key: K) -> impl Sized {
        (self.in_line.lock(key).await, self.places.acquire().await)
    }
}
