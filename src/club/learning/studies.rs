//! Studies: making them, copying them, and entering moves in them.

use crate::{
    club::{actor::Actor, error::Result, service::Club},
    model::{Attempt, Audience, Import, PuzzleId, Refusal, Study, StudyId, fresh_id},
    rules::{
        Move,
        pdn::{GameResult, NodeId, Record},
    },
};

/// A member keeps this many of each: studies, private copies and puzzles. The one untouched for longest then goes.
const KEPT_STUDIES: i64 = 100;
const KEPT_FILES: i64 = 5;

impl Club {
    /// One from another server or DM is as good as gone.
    pub async fn open_study(&self, actor: &Actor, id: StudyId) -> Result<Study> {
        let study = self.store.read().await?.study(id).await?;
        Ok(study
            .filter(|study| study.scope == actor.place.scope)
            .ok_or(Refusal::StudyGone)?)
    }

    /// A study for the channel, which the asker presents.
    pub async fn start_study(&self, actor: &Actor, pdn: String) -> Result<Study> {
        let study = self.new_study(actor, Audience::Channel, pdn).await?;
        self.add_study(actor, study).await
    }

    /// A copy for the asker alone, whose nodes have the same numbers.
    pub async fn copy_study(&self, actor: &Actor, original: Study) -> Result<Study> {
        self.count_costly_request(actor)?;
        let copy = Study {
            id: StudyId(fresh_id(self.now())),
            owner: actor.player.id,
            audience: Audience::Owner,
            language: actor.language,
            ..original
        };
        self.add_study(actor, copy).await
    }

    /// Plays a legal move in the asker's own study, and returns where it leads.
    pub async fn enter_move(
        &self,
        actor: &Actor,
        study: &mut Study,
        parent: NodeId,
        legal: Move,
    ) -> Result<NodeId> {
        require_owner(actor, study)?;
        let before = study.entered.clone();
        let node = study.enter(parent, legal)?;
        if study.entered != before {
            let mut session = self.begin(actor).await?;
            if !session.save_entered(study, before, self.now()).await? {
                return Err(Refusal::Raced.into());
            }
            session.commit().await?;
        }
        Ok(node)
    }

    /// Makes the line from `start` the channel's puzzle. Later changes to the study leave it as it is.
    pub async fn set_study_puzzle(
        &self,
        actor: &Actor,
        study: &Study,
        start: NodeId,
    ) -> Result<Attempt> {
        require_owner(actor, study)?;
        let solution = study.solution_from(start).ok_or(Refusal::NoLineToSolve)?;
        let pdn = Record::new(solution, GameResult::Unknown).to_string();
        let puzzle = self.new_study(actor, Audience::Solvers, pdn).await?;
        let mut session = self.begin(actor).await?;
        session.add_study(&puzzle, KEPT_STUDIES, self.now()).await?;
        let attempt = session
            .fresh_attempt(PuzzleId::from_study(puzzle.id))
            .await?
            .ok_or(Refusal::Broken)?;
        session
            .drop_attempt(actor.player.id, actor.place.channel)
            .await?;
        session
            .save_attempt(None, actor.place.channel, &attempt, self.now())
            .await?;
        session.commit().await?;
        Ok(attempt)
    }

    /// Keeps a file while the asker picks from it.
    pub async fn keep_study_file(&self, actor: &Actor, import: &Import) -> Result<StudyId> {
        let id = StudyId(fresh_id(self.now()));
        let mut session = self.begin(actor).await?;
        session
            .add_study_file(id, actor.player.id, import, KEPT_FILES)
            .await?;
        session.commit().await?;
        Ok(id)
    }

    pub async fn open_study_file(&self, actor: &Actor, id: StudyId) -> Result<Import> {
        Ok(self
            .store
            .read()
            .await?
            .study_file(id, actor.player.id)
            .await?
            .ok_or(Refusal::StudyGone)?)
    }

    async fn new_study(&self, actor: &Actor, audience: Audience, pdn: String) -> Result<Study> {
        Ok(Study {
            id: StudyId(fresh_id(self.now())),
            scope: actor.place.scope,
            owner: actor.player.id,
            audience,
            language: self.public_language(actor).await?,
            record: Study::read_record(&pdn, "").ok_or(Refusal::Broken)?,
            pdn,
            entered: String::new(),
        })
    }

    async fn add_study(&self, actor: &Actor, study: Study) -> Result<Study> {
        let mut session = self.begin(actor).await?;
        session.add_study(&study, KEPT_STUDIES, self.now()).await?;
        session.commit().await?;
        Ok(study)
    }
}

fn require_owner(actor: &Actor, study: &Study) -> Result<()> {
    if study.owner == actor.player.id {
        Ok(())
    } else {
        Err(Refusal::NotPresenter.into())
    }
}
