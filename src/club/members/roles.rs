//! Which roles are to be given and taken.

use crate::{
    club::{error::Result, service::Club},
    model::{DAY, PlayerId, RoleChange, Scope, ServerId, Task, tournament::Tournament},
    store::Session,
};

impl Club {
    /// Call this after anything that may change who deserves a role.
    pub(in crate::club) async fn schedule_roles(
        &self,
        session: &mut Session,
        scope: Scope,
    ) -> Result<()> {
        match scope.server() {
            Some(server) if session.has_roles_to_keep(server).await? => {
                self.schedule_now(session, Task::Roles(server), scope).await
            }
            _ => Ok(()),
        }
    }

    /// Gives the champion's role to a tournament's winner, unless a later tournament has given it since.
    pub(in crate::club) async fn crown(
        &self,
        session: &mut Session,
        tournament: &Tournament,
    ) -> Result<()> {
        let scope = tournament.place.scope;
        let (Some(server), Some(winner), Some(finished_at)) =
            (scope.server(), champion(tournament), tournament.finished_at)
        else {
            return Ok(());
        };
        for id in session
            .tournaments_finished_after(scope, finished_at)
            .await?
        {
            if session
                .tournament(id)
                .await?
                .as_ref()
                .and_then(champion)
                .is_some()
            {
                return Ok(());
            }
        }
        session.save_champion(server, winner).await?;
        self.schedule_roles(session, scope).await
    }

    pub async fn role_changes(&self, server: ServerId) -> Result<Vec<RoleChange>> {
        let mut session = self.store.read().await?;
        let rules = session.server_settings(server).await?.rules;
        Ok(session.role_changes(server, rules, self.now()).await?)
    }

    pub async fn note_role_change(&self, server: ServerId, change: RoleChange) -> Result<()> {
        let mut session = self.store.write().await?;
        session.save_role_change(server, change).await?;
        Ok(session.commit().await?)
    }

    /// Schedules the next check of roles in a day, because a rating can become provisional without any game.
    pub async fn put_off_roles(&self, server: ServerId, stamp: i64) -> Result<()> {
        let has_roles = self.store.read().await?.role_count(server).await? > 0;
        self.reschedule(
            Task::Roles(server),
            stamp,
            has_roles.then(|| self.now() + DAY),
        )
        .await
    }
}

/// Any member may organise a tournament, so a small or unrated one gives no role.
fn champion(tournament: &Tournament) -> Option<PlayerId> {
    const SMALLEST_FIELD: usize = 4;
    let counts = tournament.plan.rated && tournament.standings().len() >= SMALLEST_FIELD;
    tournament
        .winner()
        .filter(|_| counts)
        .map(|winner| winner.player.id)
}
