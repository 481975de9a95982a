//! Studies, and the files from which they are picked.

use crate::{
    model::{Audience, Import, Language, PlayerId, Scope, Study, StudyId, Timestamp},
    rules::ByColor,
    store::{
        columns::{Json, row, scope_key, to_json},
        error::{Result, StoreError},
        session::Session,
    },
};

row! {
    struct StudyRow {
        id: StudyId,
        white_id: Option<PlayerId>,
        black_id: Option<PlayerId>,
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

row! {
    struct NameRow {
        name: String,
    }
}

impl StudyRow {
    fn into_study(self) -> Option<Study> {
        Some(Study {
            id: self.id,
            scope: self.scope,
            owner: self.owner_id,
            audience: self.audience,
            language: self.language,
            players: self
                .white_id
                .zip(self.black_id)
                .map(|(white, black)| ByColor::new(white, black)),
            record: Study::read_record(&self.pdn, &self.entered)?,
            pdn: self.pdn,
            entered: self.entered,
        })
    }
}

impl Session {
    pub async fn study(&mut self, id: StudyId) -> Result<Option<Study>> {
        let row: Option<StudyRow> = self
            .first(sql!("SELECT * FROM studies WHERE id = $1", id.0))
            .await?;
        row.map(|row| row.into_study().ok_or(StoreError::Unreadable("study")))
            .transpose()
    }

    /// Removes a member's name from other people's studies of their games. A study from before format 4, or from a file
    /// that we exported, has no player ids. It is recognised by its `Site` tag.
    pub(in crate::store) async fn forget_in_studies(&mut self, member: PlayerId) -> Result<()> {
        let names = "SELECT name FROM players WHERE id = $1
                     UNION SELECT nickname FROM nicknames WHERE player_id = $1";
        let names: Vec<NameRow> = self.all(sql!(names, member.0)).await?;
        let names: Vec<String> = names.into_iter().map(|row| row.name).collect();
        let query = r#"SELECT * FROM studies
                       WHERE scope IN (SELECT scope FROM games WHERE host_id = $1 OR guest_id = $1)
                       AND (white_id = $1 OR black_id = $1 OR white_id IS NULL AND pdn LIKE '%[Site "Discord"]%')"#;
        let rows: Vec<StudyRow> = self.all(sql!(query, member.0)).await?;
        for mut study in rows.into_iter().filter_map(StudyRow::into_study) {
            if study.forget(member, &names) {
                let update =
                    "UPDATE studies SET pdn = $2, white_id = $3, black_id = $4 WHERE id = $1";
                let ids = player_ids(&study);
                self.run(sql!(update, study.id.0, study.pdn, ids.white, ids.black))
                    .await?;
            }
        }
        Ok(())
    }

    /// Adds a study, and keeps only its owner's `kept` newest for that audience.
    pub async fn add_study(&mut self, study: &Study, kept: i64, now: Timestamp) -> Result<()> {
        let audience: &'static str = study.audience.into();
        let insert = "INSERT INTO studies (id, scope, owner_id, audience, language, pdn, entered, touched_at, white_id, black_id)
                      VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
        let ids = player_ids(study);
        self.run(sql!(
            insert,
            study.id.0,
            scope_key(study.scope),
            study.owner.0,
            audience,
            study.language.code(),
            study.pdn.clone(),
            study.entered.clone(),
            now.0,
            ids.white,
            ids.black
        ))
        .await?;
        let prune = "DELETE FROM studies WHERE owner_id = $1 AND audience = $2 AND id NOT IN
            (SELECT id FROM studies WHERE owner_id = $1 AND audience = $2 ORDER BY touched_at DESC, id DESC LIMIT $3)";
        self.run(sql!(prune, study.owner.0, audience, kept))
            .await
            .map(drop)
    }

    /// Stores the moves entered, unless the stored ones are no longer `before`. Returns whether it did.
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

    /// Adds a file, and keeps only its owner's `kept` newest.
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

fn player_ids(study: &Study) -> ByColor<Option<i64>> {
    ByColor::from_fn(|color| study.players.map(|players| players[color].0))
}
