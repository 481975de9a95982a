//! Solving puzzles.

use crate::{
    club::{error::Result, gate::caller::Caller, service::Club},
    model::{Attempt, ChannelId, Language, PuzzleId, Refusal, ServerId, Streak, read_move},
    rules::Move,
    store::Session,
};

/// What came of a move in a puzzle.
pub enum TryResult {
    Wrong,
    /// The move was right, and the reply has been played.
    Right,
    /// With the streak, if this was today's daily puzzle.
    Solved(Option<i64>),
}

/// Whom a puzzle is set for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solver {
    Asker,
    Channel,
}

impl Club {
    pub async fn open_puzzle(&self, caller: &Caller, id: PuzzleId) -> Result<Attempt> {
        if let Some(study) = id.study() {
            self.open_study(caller, study).await?;
        }
        Ok(self
            .store
            .read()
            .await?
            .fresh_attempt(id)
            .await?
            .ok_or(Refusal::Gone)?)
    }

    /// Makes `attempt` the one that `/move` means for the asker, and for the channel if it is public.
    pub async fn set_puzzle(
        &self,
        caller: &Caller,
        attempt: &Attempt,
        solver: Solver,
    ) -> Result<()> {
        let channel = caller.place.channel;
        let mut session = self.begin(caller).await?;
        if solver == Solver::Channel {
            session
                .save_attempt(None, channel, attempt, self.now())
                .await?;
        }
        session
            .save_attempt(Some(caller.player.id), channel, attempt, self.now())
            .await?;
        Ok(session.commit().await?)
    }

    /// Today's puzzle, and where and in which language a server wants it, if it still does.
    pub async fn set_daily_puzzle(
        &self,
        server: ServerId,
    ) -> Result<Option<(Attempt, ChannelId, Language)>> {
        let mut session = self.store.write().await?;
        let settings = session.server_settings(server).await?;
        let Some(channel) = settings.puzzle_channel else {
            return Ok(None);
        };
        let id = PuzzleId::daily_for_server(settings.rules, self.now())?;
        let attempt = session.fresh_attempt(id).await?.ok_or(Refusal::Gone)?;
        session
            .save_attempt(None, channel, &attempt, self.now())
            .await?;
        session.commit().await?;
        Ok(Some((
            attempt,
            channel,
            self.language_for(&settings, settings.puzzle_language),
        )))
    }

    /// The puzzle that `/hint` means here.
    pub async fn attempt(&self, caller: &Caller) -> Result<Option<Attempt>> {
        Ok(self.attempts(caller).await?.into_iter().next())
    }

    /// The puzzle that a typed move is for: the one that it solves, or else the one that it is legal in.
    pub async fn attempt_for(&self, caller: &Caller, typed: &str) -> Result<Option<Attempt>> {
        let misfit = |attempt: &Attempt| {
            let tried = attempt
                .position()
                .ok()
                .and_then(|position| read_move(&position, typed).ok());
            (tried.is_none(), tried != attempt.right_move().ok())
        };
        Ok(self.attempts(caller).await?.into_iter().min_by_key(misfit))
    }

    async fn attempts(&self, caller: &Caller) -> Result<Vec<Attempt>> {
        let mut session = self.store.read().await?;
        Ok(session
            .attempts(caller.player.id, caller.place.channel, self.now())
            .await?)
    }

    /// Tries a move, and moves `attempt` on if it is right.
    pub async fn try_move(
        &self,
        caller: &Caller,
        attempt: &mut Attempt,
        tried: Move,
    ) -> Result<TryResult> {
        let right = attempt.right_move()?;
        let length = attempt.puzzle.solution.moves().len();
        if tried == right {
            attempt.plies = length.min(attempt.plies + 2);
        }
        let member = caller.player.id;
        let today = self.now().day();
        let mut session = self.begin(caller).await?;
        attempt.helped = session.was_helped(member, &attempt.id).await?;
        let result = if attempt.plies < length {
            session
                .save_attempt(Some(member), caller.place.channel, attempt, self.now())
                .await?;
            if tried == right {
                TryResult::Right
            } else {
                TryResult::Wrong
            }
        } else if attempt.id.day() == Some(today) {
            let mut streak = session.streak(member).await?;
            streak.solve(today);
            session.save_streak(member, streak).await?;
            TryResult::Solved(Some(streak.on(today)))
        } else {
            TryResult::Solved(None)
        };
        if matches!(result, TryResult::Solved(_)) {
            session.drop_attempt(member, caller.place.channel).await?;
        }
        session.commit().await?;
        Ok(result)
    }

    /// Gives a puzzle up.
    pub async fn reveal(&self, caller: &Caller, puzzle: &PuzzleId) -> Result<()> {
        let mut session = self.begin(caller).await?;
        session
            .drop_attempt(caller.player.id, caller.place.channel)
            .await?;
        self.note_peek(&mut session, caller, puzzle).await?;
        Ok(session.commit().await?)
    }

    /// The right move at this point of a puzzle, which from now on counts as helped.
    pub async fn puzzle_hint(&self, caller: &Caller, attempt: &Attempt) -> Result<Move> {
        let right = attempt.right_move()?;
        let helped = Attempt {
            helped: true,
            ..attempt.clone()
        };
        let mut session = self.begin(caller).await?;
        session
            .save_attempt(
                Some(caller.player.id),
                caller.place.channel,
                &helped,
                self.now(),
            )
            .await?;
        self.note_peek(&mut session, caller, &attempt.id).await?;
        session.commit().await?;
        Ok(right)
    }

    /// Notes that the caller has seen a hint or the solution. Today's puzzle then no longer counts for their streak.
    async fn note_peek(
        &self,
        session: &mut Session,
        caller: &Caller,
        puzzle: &PuzzleId,
    ) -> Result<()> {
        let today = self.now().day();
        if puzzle.day() == Some(today) {
            let streak = Streak {
                peeked_day: today,
                ..session.streak(caller.player.id).await?
            };
            session.save_streak(caller.player.id, streak).await?;
        }
        Ok(())
    }
}
