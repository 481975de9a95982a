//! A member who asks to be forgotten.

use crate::{
    club::{error::Result, games::recording::ShownBy, gate::caller::Caller, service::Club},
    model::{PlayerId, Reason, Scope, Task},
    store::Session,
};

impl Club {
    /// Resigns the member's games, withdraws them from everything, and removes their data.
    pub async fn forget(&self, caller: &Caller) -> Result<()> {
        let member = caller.player.id;

        let mut session = self.begin(caller).await?;
        session.lock_all_scopes().await?;
        self.withdraw_everywhere(&mut session, member, None).await?;
        session.forget(member).await?;
        Ok(session.commit().await?)
    }

    /// Takes a member out of their tournaments, games and challenges: in one scope, or in all.
    pub(super) async fn withdraw_everywhere(
        &self,
        session: &mut Session,
        member: PlayerId,
        scope: Option<Scope>,
    ) -> Result<()> {
        let now = self.now();

        for id in session.tournaments_entered_by(member, scope).await? {
            if let Some(mut tournament) = session.lock_tournament(id).await? {
                let stored = tournament.entrants.clone();
                tournament.remove(member)?;
                session.save_tournament(&tournament, &stored).await?;
                self.schedule_now(session, Task::Tournament(id), tournament.place.scope)
                    .await?;
            }
        }
        for mut game in session.unfinished_of(member, None).await? {
            if scope.is_some_and(|scope| scope != game.place.scope) {
                continue;
            }
            // A bar is a manager's act, and no rating is lost to anything but play.
            game.terms.rated &= scope.is_none();
            let ended = match game.require_seat(member) {
                Ok(color) => game.end(Reason::Resigned, Some(!color), now),
                Err(_) => game.end(Reason::Cancelled, None, now),
            };
            self.record(session, &mut game, &[ended], ShownBy::Scheduler)
                .await?;
        }
        Ok(())
    }
}
