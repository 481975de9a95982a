//! The one worker, which does what falls due with nobody asking.

use std::{
    sync::{Arc, atomic::Ordering},
    time::{Duration, Instant, SystemTime},
};

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{Chat, Fault, Result, Undelivered, handlers};
use crate::{
    keyed_lock::KeyedLock,
    model::{HOUR, Lease, MINUTE, Task},
};

const TICK: Duration = Duration::from_millis(200);
const TASKS_AT_ONCE: usize = 100;
/// How often the bot notes that it is up: while a deadline is near, and otherwise.
const QUICK_PULSE: Duration = Duration::from_secs(1);
const SLOW_PULSE: Duration = MINUTE;
/// A tick that comes this late means that the machine was asleep.
const SLEEP: Duration = Duration::from_secs(10);
/// A task that has failed this often waits an hour before its next round of tries.
const ATTEMPTS: i64 = 6;

impl Chat {
    /// Runs until `stop`, and leaves the tasks that it has begun to `tasks`.
    pub async fn work(self: Arc<Self>, stop: CancellationToken, tasks: TaskTracker) {
        let (running, in_hand) = (TaskTracker::new(), KeyedLock::<Task>::default());
        let (mut ticked, mut pulsed, mut is_urgent) = (SystemTime::now(), Instant::now(), true);
        while stop.run_until_cancelled(tokio::time::sleep(TICK)).await.is_some() {
            let has_slept = std::mem::replace(&mut ticked, SystemTime::now()).elapsed().is_ok_and(|gap| gap > SLEEP);
            self.owes_time.fetch_or(has_slept, Ordering::Relaxed);
            if !self.is_online() {
                continue;
            }
            let claimed: Result<_> = async {
                self.give_time_back().await?;
                if pulsed.elapsed() > if is_urgent { QUICK_PULSE } else { SLOW_PULSE } {
                    pulsed = Instant::now();
                    self.club.beat(false).await?;
                }
                Ok(self.club.claim(TASKS_AT_ONCE.saturating_sub(running.len())).await?)
            }
            .await;
            let Ok((leases, urgency)) = claimed.inspect_err(|fault| tracing::warn!(%fault, "cannot look for work"))
            else {
                // Nobody can move while the database is out, so that is an outage too.
                self.owes_time.store(true, Ordering::Relaxed);
                stop.run_until_cancelled(tokio::time::sleep(QUICK_PULSE)).await;
                continue;
            };
            is_urgent = urgency;
            for lease in leases {
                let (chat, turn) = (self.clone(), in_hand.lock(lease.task));
                tasks.spawn(running.track_future(async move {
                    let _turn = turn.await;
                    chat.carry_out(lease).await;
                }));
            }
        }
    }

    async fn carry_out(&self, Lease { task, stamp, attempts }: Lease) {
        let done = match task {
            Task::Game(game) => self.tend(game, stamp).await,
            Task::Tournament(tournament) => handlers::tournament::advance(self, tournament, stamp).await,
            Task::DailyPuzzle(server) => handlers::puzzle::post_daily(self, server, stamp).await,
        };
        if let Err(fault) = done {
            tracing::warn!(?task, attempts, %fault, "a task failed, and will be tried again");
            if attempts >= ATTEMPTS {
                let _ = self.club.reschedule(task, stamp, Some(self.club.now() + HOUR)).await;
            }
        }
    }

    async fn tend(&self, game: crate::model::GameId, stamp: i64) -> Result {
        let Some(due) = self.club.tend(game, stamp).await? else { return Ok(()) };
        let table = self.announce(due).await?;
        Ok(self.club.reschedule(Task::Game(game), table.version, table.next_due(self.club.now())).await?)
    }
}

/// A refusal is final, so it must not make the worker try again.
pub(super) fn unless_refused<T>(sent: std::result::Result<T, Undelivered>) -> Result<Option<T>> {
    match sent {
        Err(Undelivered::Refused) => Ok(None),
        other => other.map(Some).map_err(Fault::from),
    }
}
