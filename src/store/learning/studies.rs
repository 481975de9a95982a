//! Studies, and the files from which they are picked.

use crate::{
    model::{Audience, Import, Language, PlayerId, Scope, Study, StudyId, Timestamp},
    store::{
        columns::{Json, row, scope_key, to_json},
        error::{Result, StoreError},
        session::Session,
    },
};

row! {
    struct StudyRow {
        scope: Scope,
        owner_id: PlayerId,
        audience: Audience,
        language: Language,
        pdn: String,
        entered: String,
    }
}

row! {
    struct FileRow {
        games: Json<Import>,
    }
}

impl Session {
    pub async fn study(&mut self, id: StudyId) -> Result<Option<Study>> {
        let Some(row) = self
            .first::<StudyRow>(sql!("SELECT * FROM studies WHERE id = $1", id.0))
            .await?
        else {
            return Ok(None);
        };
        Ok(Some(Study {
            id,
            scope: row.scope,
            owner: row.owner_id,
            audience: row.audience,
            language: row.language,
            record: Study::read_record(&row.pdn, &row.entered)
                .ok_or(StoreError::Unreadable("study"))?,
            pdn: row.pdn,
            entered: row.entered,
        }))
    }

    /// Its owner then has the `kept` newest for that audience.
    pub async fn add_study(&mut self, study: &Study, kept: i64, now: Timestamp) -> Result<()> {
        let audience: &'static str = study.audience.into();
        let insert = "INSERT INTO studies (id, scope, owner_id, audience, language, pdn, entered, touched_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        self.run(sql!(
            insert,
            study.id.0,
            scope_key(study.scope),
            study.owner.0,
            audience,
            study.language.code(),
            study.pdn.clone(),
            study.entered.clone(),
            now.0
        ))
        .await?;
        let prune = "DELETE FROM studies WHERE owner_id = $1 AND audience = $2 AND id NOT IN
            (SELECT id FROM studies WHERE owner_id = $1 AND audience = $2 ORDER BY touched_at DESC, id DESC LIMIT $3)";
        self.run(sql!(prune, study.owner.0, audience, kept))
            .await
            .map(drop)
    }

    /// Stores the moves entered, and says whether they were still `before`.
    pub async fn save_entered(
        &mut self,
        study: &Study,
        before: String,
        now: Timestamp,
    ) -> Result<bool> {
        let query =
            "UPDATE studies SET entered = $1, touched_at = $2 WHERE id = $3 AND entered = $4";
        self.run(sql!(
            query,
            study.entered.clone(),
            now.0,
            study.id.0,
            before
        ))
        .await
    }

    pub async fn study_file(&mut self, id: StudyId, owner: PlayerId) -> Result<Option<Import>> {
        let query = sql!(
            "SELECT games FROM study_files WHERE id = $1 AND owner_id = $2",
            id.0,
            owner.0
        );
        Ok(self.first::<FileRow>(query).await?.map(|row| row.games.0))
    }

    /// Its owner then has the `kept` newest.
    pub async fn add_study_file(
        &mut self,
        id: StudyId,
        owner: PlayerId,
        import: &Import,
        kept: i64,
    ) -> Result<()> {
        self.run(sql!(
            "INSERT INTO study_files (id, owner_id, games) VALUES ($1, $2, $3)",
            id.0,
            owner.0,
            to_json(import)?
        ))
        .await?;
        let prune = "DELETE FROM study_files WHERE owner_id = $1 AND id NOT IN
            (SELECT id FROM study_files WHERE owner_id = $1 ORDER BY id DESC LIMIT $2)";
        self.run(sql!(prune, owner.0, kept)).await.map(drop)
    }
}
