//! Storing a change to a table, with everything that follows from it.

use std::time::Duration;

use super::{Actor, Club, Result};
use crate::{
    model::{Ending, Moment, RatingChange, Refusal, Scope, Stage, Table, Task, fresh_id},
    rules::Color,
    store::Session,
};

/// If a change has not been shown after this long, the worker shows it.
pub(super) const TIME_TO_SHOW: Duration = Duration::from_secs(8);

/// What `record` must know of the table as it was read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Before {
    New,
    Stage(Stage),
}

impl Club {
    /// Applies a member's `change`. It is stored before anyone hears of it. A table whose time has
    /// run out ends instead.
    pub(super) async fn update(
        &self,
        actor: &Actor,
        mut table: Table,
        change: impl FnOnce(&mut Table, Moment) -> std::result::Result<(), Refusal>,
    ) -> Result<Table> {
        let (before, now) = (Before::Stage(table.stage()), self.now());
        if !table.run_out(now) {
            change(&mut table, now)?;
        }
        if actor.place.channel == table.place.channel {
            table.place = actor.place;
        }
        let mut session = self.begin(actor).await?;
        for seat in std::iter::once(&mut table.host).chain(&mut table.guest) {
            let is_renamed = seat.name != actor.player.name || seat.nickname != actor.player.nickname;
            let is_new_or_renamed = before == Before::Stage(Stage::Proposed) || is_renamed;
            if seat.id == actor.player.id && is_new_or_renamed {
                *seat = session.meet(actor.place.scope, &actor.player).await?;
            }
        }
        self.record(&mut session, &mut table, before, TIME_TO_SHOW).await?;
        session.commit().await?;
        Ok(table)
    }

    /// Stores a change that no member asked for.
    pub(super) async fn store_change(&self, table: &mut Table, before: Stage) -> Result<()> {
        let mut session = self.store.write().await?;
        self.record(&mut session, table, Before::Stage(before), TIME_TO_SHOW).await?;
        Ok(session.commit().await?)
    }

    pub(super) async fn insert(&self, session: &mut Session, table: &mut Table) -> Result<()> {
        self.record(session, table, Before::New, TIME_TO_SHOW).await
    }

    /// Writes a table and the work that it is owed. The worker shows it after `time_to_show`.
    pub(super) async fn record(
        &self,
        session: &mut Session,
        table: &mut Table,
        before: Before,
        time_to_show: Duration,
    ) -> Result<()> {
        if before == Before::New {
            session.insert_table(table).await?;
        }
        session.save_play(table).await?;
        if before != Before::Stage(table.stage()) {
            if let Some(ending) = table.ending {
                self.finish(session, table, ending).await?;
            }
            session.save_stage(table).await?;
            if table.started_at.is_some() {
                session.save_seats(table).await?;
            }
        }
        let now = self.now();
        let due = table.next_due(now).map_or(now + time_to_show, |due| due.min(now + time_to_show));
        Ok(session.schedule(Task::Game(table.id), table.place.scope, table.version, due).await?)
    }

    /// Every ending passes through here once, inside its transaction.
    async fn finish(&self, session: &mut Session, table: &mut Table, ending: Ending) -> Result<()> {
        if ending.reason.has_result() && table.counts_for_rating() {
            let (scope, rules) = (table.place.scope, table.rules());
            let [white, black] = Color::ALL.map(|color| table.player(color).id);
            session.lock_player(white.min(black)).await?;
            session.lock_player(white.max(black)).await?;
            let old = [session.rating(scope, white, rules).await?, session.rating(scope, black, rules).await?];
            let new =
                Color::ALL.map(|color| old[color.index()].after(&[(old[(!color).index()], ending.half_points(color))]));
            session.save_rating(scope, white, rules, new[0]).await?;
            session.save_rating(scope, black, rules, new[1]).await?;
            table.rating_changes =
                Some([0, 1].map(|side| RatingChange { before: old[side].points(), after: new[side].points() }));
        }
        if let Some(tournament) = table.terms.tournament {
            self.schedule_now(session, Task::Tournament(tournament), table.place.scope).await?;
        }
        Ok(())
    }

    pub(super) async fn schedule_now(&self, session: &mut Session, task: Task, scope: Scope) -> Result<()> {
        let now = self.now();
        Ok(session.schedule(task, scope, fresh_id(now), now).await?)
    }
}
