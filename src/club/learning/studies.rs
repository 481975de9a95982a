//! Studies: making them, copying them, and entering moves in them.

use crate::{
    club::{error::Result, gate::caller::Caller, service::Club},
    model::{
        Attempt, Audience, Class, GameId, Import, LearningRefusal, PuzzleId, Refusal, Study,
        StudyId, fresh_id,
    },
    rules::{
        ByColor, Move,
        pdn::{GameResult, NodeId, Record},
    },
};

/// A member keeps this many each of studies, private copies and puzzles. The least recently touched is deleted first.
const KEPT_STUDIES: i64 = 100;
const KEPT_FILES: i64 = 5;

impl Club {
    /// A study from another server or DM is refused as if it were gone.
    pub async fn open_study(&self, caller: &Caller, id: StudyId) -> Result<Study> {
        let study = self.store.read().await?.study(id).await?;
        Ok(study
            .filter(|study| study.scope == caller.place.scope)
            .ok_or(LearningRefusal::StudyGone)?)
    }

    /// A study for the channel, which the caller presents. `of_game` is the game that `pdn` was written from.
    pub async fn start_study(
        &self,
        caller: &Caller,
        pdn: String,
        of_game: Option<GameId>,
    ) -> Result<Study> {
        let mut study = self.new_study(caller, Audience::Channel, pdn).await?;
        if let Some(id) = of_game {
            let game = self.open_game(caller, id).await?;
            study.players = Some(ByColor::from_fn(|color| game.player(color).id));
        }
        self.add_study(caller, study).await
    }

    /// A copy for the asker alone, whose nodes have the same numbers.
    pub async fn copy_study(&self, caller: &Caller, original: Study) -> Result<Study> {
        self.admit_as(caller, Class::Costly).await?;
        let copy = Study {
            id: StudyId(fresh_id(self.now())),
            owner: caller.player.id,
            audience: Audience::Owner,
            language: caller.language,
            ..original
        };
        self.add_study(caller, copy).await
    }

    /// Plays a legal move in the asker's own study, and returns where it leads.
    pub async fn enter_move(
        &self,
        caller: &Caller,
        study: &mut Study,
        parent: NodeId,
        legal: Move,
    ) -> Result<NodeId> {
        require_owner(caller, study)?;
        let before = study.entered.clone();
        let node = study.enter(parent, legal)?;
        if study.entered != before {
            let mut session = self.begin(caller).await?;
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
        caller: &Caller,
        study: &Study,
        start: NodeId,
    ) -> Result<Attempt> {
        require_owner(caller, study)?;
        let solution = study
            .solution_from(start)
            .ok_or(LearningRefusal::NoLineToSolve)?;
        let pdn = Record::new(solution, GameResult::Unknown).to_string();
        let puzzle = self.new_study(caller, Audience::Solvers, pdn).await?;
        let mut session = self.begin(caller).await?;
        session.add_study(&puzzle, KEPT_STUDIES, self.now()).await?;
        let attempt = session
            .fresh_attempt(PuzzleId::from_study(puzzle.id))
            .await?
            .ok_or(Refusal::Broken)?;
        session
            .drop_attempt(caller.player.id, caller.place.channel)
            .await?;
        session
            .save_attempt(None, caller.place.channel, &attempt, self.now())
            .await?;
        session.commit().await?;
        Ok(attempt)
    }

    /// Keeps a file while the asker picks from it.
    pub async fn keep_study_file(&self, caller: &Caller, import: &Import) -> Result<StudyId> {
        let id = StudyId(fresh_id(self.now()));
        let mut session = self.begin(caller).await?;
        session
            .add_study_file(id, caller.player.id, import, KEPT_FILES)
            .await?;
        session.commit().await?;
        Ok(id)
    }

    pub async fn open_study_file(&self, caller: &Caller, id: StudyId) -> Result<Import> {
        Ok(self
            .store
            .read()
            .await?
            .study_file(id, caller.player.id)
            .await?
            .ok_or(LearningRefusal::StudyGone)?)
    }

    async fn new_study(&self, caller: &Caller, audience: Audience, pdn: String) -> Result<Study> {
        Ok(Study {
            id: StudyId(fresh_id(self.now())),
            scope: caller.place.scope,
            owner: caller.player.id,
            audience,
            players: None,
            language: self.public_language(caller).await?,
            record: Study::read_record(&pdn, "").ok_or(Refusal::Broken)?,
            pdn,
            entered: String::new(),
        })
    }

    async fn add_study(&self, caller: &Caller, study: Study) -> Result<Study> {
        let mut session = self.begin(caller).await?;
        session.add_study(&study, KEPT_STUDIES, self.now()).await?;
        session.commit().await?;
        Ok(study)
    }
}

fn require_owner(caller: &Caller, study: &Study) -> Result<()> {
    if study.owner == caller.player.id {
        Ok(())
    } else {
        Err(LearningRefusal::NotPresenter.into())
    }
}
