//! Reading a stored study or file, through the cache.

use std::sync::Arc;

use super::study_cache::{Cached, Content};
use crate::{
    background,
    club::{error::Result, gate::caller::Caller, service::Club},
    model::{Class, Import, LearningRefusal, StudyId},
    rules::pdn::Record,
    store::StoreError,
};

/// Roughly what a node of a tree, or a game of a file, takes beside its text.
const BYTES_FOR_EACH_PART: usize = 300;
/// Parsing a longer text counts as a costly request. Few are read twice, unless they push each other out of the cache.
const CHEAP_BYTES: usize = 100_000;

impl Club {
    async fn admit_parsing(&self, caller: &Caller, bytes: usize) -> Result<()> {
        if bytes > CHEAP_BYTES {
            self.admit_as(caller, Class::Costly).await?;
        }
        Ok(())
    }

    pub(super) async fn read_study_text(
        &self,
        caller: &Caller,
        id: StudyId,
        edition: i64,
    ) -> Result<Arc<Record>> {
        let read = async {
            let (text, _) = self
                .store
                .read()
                .await?
                .study_text(id)
                .await?
                .ok_or(LearningRefusal::StudyGone)?;
            let length = text.pdn.len();
            self.admit_parsing(caller, length).await?;
            let record = background::run(move || text.read())
                .await
                .flatten()
                .ok_or(StoreError::Unreadable("study"))?;
            Ok(Cached {
                bytes: length + BYTES_FOR_EACH_PART * record.tree.len(),
                content: Content::Study(Arc::new(record)),
            })
        };
        match self
            .studies
            .get(caller.player.id, (id, edition), read)
            .await?
        {
            Content::Study(record) => Ok(record),
            Content::File(_) => Err(LearningRefusal::StudyGone.into()),
        }
    }

    pub(super) async fn read_study_file(
        &self,
        caller: &Caller,
        id: StudyId,
    ) -> Result<Arc<Import>> {
        let read = async {
            let json = self
                .store
                .read()
                .await?
                .study_file(id)
                .await?
                .ok_or(LearningRefusal::StudyGone)?;
            let length = json.len();
            self.admit_parsing(caller, length).await?;
            let parsed = background::run(move || serde_json::from_str::<Import>(&json).ok()).await;
            let import = parsed.flatten().ok_or(StoreError::Unreadable("games"))?;
            Ok(Cached {
                bytes: length + BYTES_FOR_EACH_PART * import.games.len(),
                content: Content::File(Arc::new(import)),
            })
        };
        match self.studies.get(caller.player.id, (id, 0), read).await? {
            Content::File(import) => Ok(import),
            Content::Study(_) => Err(LearningRefusal::StudyGone.into()),
        }
    }
}
