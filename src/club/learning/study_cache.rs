//! Studies and files that were lately read, so that a step through a large one does not read it again.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};

use crate::{
    background,
    club::{error::Result, service::Club},
    model::{Import, LearningRefusal, StudyId},
    rules::pdn::Record,
    store::StoreError,
};

/// Room for the largest study that a file can hold.
const CAPACITY_BYTES: u64 = 12_000_000;
/// Roughly what a node of a tree, or a game of a file, takes beside its text.
const BYTES_FOR_EACH_PART: usize = 300;

/// A text's id and its edition. A file has only one edition.
type Key = (StudyId, i64);

#[derive(Clone)]
struct Cached {
    content: Content,
    bytes: usize,
}

#[derive(Clone)]
enum Content {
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
    /// Held while a text is read and parsed, so that one at a time is in memory.
    reading: tokio::sync::Mutex<()>,
}

impl StudyCache {
    pub fn new() -> Self {
        // Told of so few items, the cache keeps one shard, which any item can fill.
        Self {
            cache: Cache::with_weighter(32, CAPACITY_BYTES, ByBytes),
            reading: tokio::sync::Mutex::default(),
        }
    }

    async fn get(&self, key: Key, read: impl Future<Output = Result<Cached>>) -> Result<Content> {
        let reading = async {
            let _turn = self.reading.lock().await;
            read.await
        };
        Ok(self.cache.get_or_insert_async(&key, reading).await?.content)
    }
}

impl Club {
    pub(super) async fn read_study_text(&self, id: StudyId, edition: i64) -> Result<Arc<Record>> {
        let read = async {
            let (text, _) = self
                .store
                .read()
                .await?
                .study_text(id)
                .await?
                .ok_or(LearningRefusal::StudyGone)?;
            let length = text.pdn.len();
            let record = background::run(move || text.read())
                .await
                .flatten()
                .ok_or(StoreError::Unreadable("study"))?;
            Ok(Cached {
                bytes: length + BYTES_FOR_EACH_PART * record.tree.len(),
                content: Content::Study(Arc::new(record)),
            })
        };
        match self.studies.get((id, edition), read).await? {
            Content::Study(record) => Ok(record),
            Content::File(_) => Err(LearningRefusal::StudyGone.into()),
        }
    }

    pub(super) async fn read_study_file(&self, id: StudyId) -> Result<Arc<Import>> {
        let read = async {
            let json = self
                .store
                .read()
                .await?
                .study_file(id)
                .await?
                .ok_or(LearningRefusal::StudyGone)?;
            let length = json.len();
            let parsed = background::run(move || serde_json::from_str::<Import>(&json).ok()).await;
            let import = parsed.flatten().ok_or(StoreError::Unreadable("games"))?;
            Ok(Cached {
                bytes: length + BYTES_FOR_EACH_PART * import.games.len(),
                content: Content::File(Arc::new(import)),
            })
        };
        match self.studies.get((id, 0), read).await? {
            Content::File(import) => Ok(import),
            Content::Study(_) => Err(LearningRefusal::StudyGone.into()),
        }
    }
}
