//! Storing a change to a game, with everything that follows from it.

use std::time::Duration;

use super::{Actor, Club, Result};
use crate::{
    model::{Ending, Match, RatingChange, Refusal, Scope, Stage, Task, Timestamp, fresh_id},
    rules::Color,
    store::Session,
};

/// If a change has not been shown after this long, the worker shows it.
pub(super) const TIME_TO_SHOW: Duration = Duration::from_secs(8);

/// What `record` must know of the game as it was read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Before {
    New,
    Stage(Stage),
}

impl Club {
    /// Applies a member's `change`. It is stored before anyone hears of it. A game whose time has
    /// run out ends instead.
    pub(super) async fn update(
        &self,
        actor: &Actor,
        mut game: Match,
        change: impl FnOnce(&mut Match, Timestamp) -> std::result::Result<(), Refusal>,
    ) -> Result<Match> {
        let (before, now) = (Before::Stage(game.stage()), self.now());
        if !game.run_out(now) {
            change(&mut game, now)?;
        }
        if actor.place.channel == game.place.channel {
            game.place = actor.place;
        }
        let mut session = self.begin(actor).await?;
        for seat in std::iter::once(&mut game.host).chain(&mut game.guest) {
            let is_renamed = seat.name != actor.player.name || seat.nickname != actor.player.nickname;
            let is_new_or_renamed = before == Before::Stage(Stage::Proposed) || is_renamed;
            if seat.id == actor.player.id && is_new_or_renamed {
                *seat = session.save_player(actor.place.scope, &actor.player).await?;
            }
        }
        self.record(&mut session, &mut game, before, TIME_TO_SHOW).await?;
        session.commit().await?;
        Ok(game)
    }

    /// Stores a change that no member asked for.
    pub(super) async fn store_change(&self, game: &mut Match, before: Stage) -> Result<()> {
        let mut session = self.store.write().await?;
        self.record(&mut session, game, Before::Stage(before), TIME_TO_SHOW).await?;
        Ok(session.commit().await?)
    }

    pub(super) async fn insert(&self, session: &mut Session, game: &mut Match) -> Result<()> {
        self.record(session, game, Before::New, TIME_TO_SHOW).await
    }

    /// Writes a game and the work that it is owed. The worker shows it after `time_to_show`.
    pub(super) async fn record(
        &self,
        session: &mut Session,
        game: &mut Match,
        before: Before,
        time_to_show: Duration,
    ) -> Result<()> {
        if before == Before::New {
            session.insert_game(game).await?;
        }
        session.save_play(game).await?;
        if before != Before::Stage(game.stage()) {
            if let Some(ending) = game.ending {
                self.finish(session, game, ending).await?;
            }
            session.save_stage(game).await?;
            if game.started_at.is_some() {
                session.save_seats(game).await?;
            }
        }
        let now = self.now();
        let due = game.next_due(now).map_or(now + time_to_show, |due| due.min(now + time_to_show));
        Ok(session.schedule(Task::Game(game.id), game.place.scope, game.version, due).await?)
    }

    /// Every ending passes through here once, inside its transaction.
    async fn finish(&self, session: &mut Session, game: &mut Match, ending: Ending) -> Result<()> {
        if ending.reason.has_result() && game.counts_for_rating() {
            let (scope, rules) = (game.place.scope, game.rules());
            let [white, black] = Color::ALL.map(|color| game.player(color).id);
            session.lock_player(white.min(black)).await?;
            session.lock_player(white.max(black)).await?;
            let old = [session.rating(scope, white, rules).await?, session.rating(scope, black, rules).await?];
            let new =
                Color::ALL.map(|color| old[color.index()].after(&[(old[(!color).index()], ending.half_points(color))]));
            session.save_rating(scope, white, rules, new[0]).await?;
            session.save_rating(scope, black, rules, new[1]).await?;
            game.rating_changes =
                Some([0, 1].map(|side| RatingChange { before: old[side].points(), after: new[side].points() }));
        }
        if let Some(tournament) = game.terms.tournament {
            self.schedule_now(session, Task::Tournament(tournament), game.place.scope).await?;
        }
        Ok(())
    }

    pub(super) async fn schedule_now(&self, session: &mut Session, task: Task, scope: Scope) -> Result<()> {
        let now = self.now();
        Ok(session.schedule(task, scope, fresh_id(now), now).await?)
    }
}
