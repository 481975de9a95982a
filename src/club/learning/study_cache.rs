//! Studies and files that were lately read, so that a step through a large one does not read it again.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};

use crate::{
    club::error::Result,
    keyed_lock::FairQueue,
    model::{Import, PlayerId, StudyId},
    rules::pdn::Record,
};

/// Room for the largest study that a file can hold.
const CAPACITY_BYTES: u64 = 12_000_000;

/// A text's id and its edition. A file has only one edition.
type Key = (StudyId, i64);

#[derive(Clone)]
pub(super) struct Cached {
    pub content: Content,
    pub bytes: usize,
}

#[derive(Clone)]
pub(super) enum Content {
    Study(Arc<Record>),
    File(Arc<Import>),
}

#[derive(Clone, Default)]
struct ByBytes;

impl Weighter<Key, Cached> for ByBytes {
    fn weight(&self, _: &Key, cached: &Cached) -> u64 {
        cached.bytes as u64
    }
}

pub(in crate::club) struct StudyCache {
    cache: Cache<Key, Cached, ByBytes>,
    /// One text at a time is read and parsed, so that only one is in memory.
    reading: FairQueue<PlayerId>,
}

impl StudyCache {
    pub fn new() -> Self {
        // Told of so few items, the cache keeps one shard, which any item can fill.
        Self {
            cache: Cache::with_weighter(32, CAPACITY_BYTES, ByBytes),
            reading: FairQueue::new(1),
        }
    }

    pub(super) async fn get(
        &self,
        reader: PlayerId,
        key: Key,
        read: impl Future<Output = Result<Cached>>,
    ) -> Result<Content> {
        let reading = async {
            let _turn = self.reading.turn(reader).await;
            read.await
        };
        Ok(self.cache.get_or_insert_async(&key, reading).await?.content)
    }
}
