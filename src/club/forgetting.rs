//! A member who asks to be forgotten.

use std::time::Duration;

use super::{Actor, Club, Result, recording::Before};
use crate::model::{Reason, Stage, Task};

impl Club {
    /// Resigns the member's games, withdraws them from everything, and removes their data.
    pub async fn forget(&self, actor: &Actor) -> Result<()> {
        let (member, now) = (actor.player.id, self.now());
        let mut session = self.begin(actor).await?;
        for id in session.tournaments_entered_by(member).await? {
            if let Some(mut tournament) = session.lock_tournament(id).await? {
                let stored = tournament.entrants.clone();
                tournament.withdraw(member)?;
                session.save_tournament(&tournament, &stored).await?;
                self.schedule_now(&mut session, Task::Tournament(id), tournament.place.scope).await?;
            }
        }
        for mut game in session.unfinished_of(member, None).await? {
            let before = game.stage();
            match before {
                Stage::Running => game.resign(member, now)?,
                _ => game.end(Reason::Cancelled, None, now),
            }
            self.record(&mut session, &mut game, Before::Stage(before), Duration::ZERO).await?;
        }
        session.forget(member).await?;
        Ok(session.commit().await?)
    }
}
