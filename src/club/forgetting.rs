//! A member who asks to be forgotten.

use super::{actor::Actor, error::Result, recording::ShownBy, service::Club};
use crate::model::{Reason, Task};

impl Club {
    /// Resigns the member's games, withdraws them from everything, and removes their data.
    pub async fn forget(&self, actor: &Actor) -> Result<()> {
        let member = actor.player.id;
        let now = self.now();
        let mut session = self.begin(actor).await?;
        for id in session.tournaments_entered_by(member).await? {
            if let Some(mut tournament) = session.lock_tournament(id).await? {
                let stored = tournament.entrants.clone();
                tournament.remove(member)?;
                session.save_tournament(&tournament, &stored).await?;
                self.schedule_now(&mut session, Task::Tournament(id), tournament.place.scope)
                    .await?;
            }
        }
        for mut game in session.unfinished_of(member, None).await? {
            let ended = match game.require_seat(member) {
                Ok(color) => game.end(Reason::Resigned, Some(!color), now),
                Err(_) => game.end(Reason::Cancelled, None, now),
            };
            self.record(&mut session, &mut game, &[ended], ShownBy::Scheduler)
                .await?;
        }
        session.forget(member).await?;
        Ok(session.commit().await?)
    }
}
