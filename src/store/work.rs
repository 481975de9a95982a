//! Work owed, interactions already applied, and the record of when the bot was up.

use std::time::Duration;

use sqlx::any::AnyRow;

use super::{Result, Session, StoreError, columns::Columns};
use crate::model::{GameId, InteractionId, Lease, Moment, ServerId, Task, TournamentId};

const fn key(task: Task) -> (&'static str, i64) {
    match task {
        Task::Game(game) => ("game", game.0),
        Task::Tournament(tournament) => ("tournament", tournament.0),
        Task::DailyPuzzle(server) => ("daily-puzzle", server.0),
    }
}

fn read_lease(row: &AnyRow) -> Result<Lease> {
    let (name, subject) = (row.text("task")?, row.number("subject")?);
    let tasks =
        [Task::Game(GameId(subject)), Task::Tournament(TournamentId(subject)), Task::DailyPuzzle(ServerId(subject))];
    let task = tasks.into_iter().find(|&task| key(task).0 == name).ok_or(StoreError::Unreadable("task"))?;
    Ok(Lease { task, stamp: row.number("stamp")?, attempts: row.number("attempts")? })
}

impl Session {
    pub async fn schedule(&mut self, task: Task, stamp: i64, due: Moment) -> Result<()> {
        let (name, subject) = key(task);
        let query = "INSERT INTO work (task, subject, stamp, due_at, attempts) VALUES ($1, $2, $3, $4, 0)
            ON CONFLICT (task, subject) DO UPDATE SET stamp = $3, due_at = $4, attempts = 0";
        self.run(sql!(query, name, subject, stamp, due.0)).await.map(drop)
    }

    /// Puts a task off until `next`, or drops it, unless it has been scheduled anew since `stamp`.
    pub async fn reschedule(&mut self, task: Task, stamp: i64, next: Option<Moment>) -> Result<()> {
        let (name, subject) = key(task);
        let put_off = "UPDATE work SET due_at = $4, attempts = 0 WHERE task = $1 AND subject = $2 AND stamp = $3";
        let query = match next {
            Some(due) => sql!(put_off, name, subject, stamp, due.0),
            None => sql!("DELETE FROM work WHERE task = $1 AND subject = $2 AND stamp = $3", name, subject, stamp),
        };
        self.run(query).await.map(drop)
    }

    pub async fn earliest_due(&mut self) -> Result<Option<Moment>> {
        Ok(self.number(sql!("SELECT MIN(due_at) FROM work")).await?.map(Moment))
    }

    /// Takes tasks that are due. They fall due again at `until`, in case this process dies.
    pub async fn claim(&mut self, now: Moment, until: Moment, limit: usize) -> Result<Vec<Lease>> {
        let query = "UPDATE work SET due_at = $2, attempts = attempts + 1
            WHERE due_at <= $1 AND (task, subject) IN (SELECT task, subject FROM work WHERE due_at <= $1 ORDER BY due_at LIMIT $3)
            RETURNING task, subject, stamp, attempts";
        let leases = self.all(sql!(query, now.0, until.0, limit as i64), |row| Ok(read_lease(row).ok())).await?;
        Ok(leases.into_iter().flatten().collect())
    }

    /// Notes an interaction, and says whether it is new.
    pub async fn note_interaction(&mut self, id: InteractionId, now: Moment) -> Result<bool> {
        self.run(sql!("INSERT INTO interactions (id, seen_at) VALUES ($1, $2) ON CONFLICT DO NOTHING", id.0, now.0))
            .await
    }

    pub async fn was_applied(&mut self, id: InteractionId) -> Result<bool> {
        Ok(self.count(sql!("SELECT COUNT(*) FROM interactions WHERE id = $1", id.0)).await? > 0)
    }

    pub async fn drop_interactions(&mut self, before: Moment) -> Result<()> {
        let query = "DELETE FROM interactions WHERE id IN (SELECT id FROM interactions WHERE seen_at < $1 LIMIT 5000)";
        self.run(sql!(query, before.0)).await.map(drop)
    }

    /// Notes that the bot is up, and returns when it last was.
    pub async fn swap_pulse(&mut self, now: Moment) -> Result<Moment> {
        let query =
            "INSERT INTO pulse (id, alive_at) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET id = 1 RETURNING alive_at";
        let before = self.number(sql!(query, now.0)).await?.map_or(now, Moment);
        self.run(sql!("UPDATE pulse SET alive_at = $1 WHERE alive_at < $1", now.0)).await?;
        Ok(before)
    }

    /// Moves the start of every current turn on by `outage`. Boards that show a clock are owed a correction.
    pub async fn give_back(&mut self, outage: Duration, now: Moment) -> Result<()> {
        let turns = "UPDATE games
            SET turn_started_at = CASE WHEN turn_started_at + $1 < $2 THEN turn_started_at + $1 ELSE $2 END,
                version = version + CASE WHEN clock IS NULL THEN 0 ELSE 1 END
            WHERE ended_at IS NULL AND started_at IS NOT NULL";
        self.run(sql!(turns, outage.as_millis() as i64, now.0)).await?;
        let boards = "UPDATE work SET due_at = $1, stamp = (SELECT version FROM games WHERE id = subject)
            WHERE task = 'game' AND subject IN (SELECT id FROM games WHERE ended_at IS NULL AND started_at IS NOT NULL AND clock IS NOT NULL)";
        self.run(sql!(boards, now.0)).await.map(drop)
    }
}
