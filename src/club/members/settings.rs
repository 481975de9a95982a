//! What members and servers choose for themselves.

use crate::{
    club::{error::Result, gate::caller::Caller, service::Club},
    model::{Language, PlayerId, Preferences, Scope, ServerSettings, Task},
    rules::Rules,
};

impl Club {
    pub async fn preferences(&self, member: PlayerId) -> Result<Preferences> {
        Ok(self.store.read().await?.preferences(member).await?)
    }

    /// A DM has the defaults.
    pub async fn server_settings(&self, scope: Scope) -> Result<ServerSettings> {
        let Some(server) = scope.server() else {
            return Ok(ServerSettings::default());
        };
        Ok(self.store.read().await?.server_settings(server).await?)
    }

    pub async fn rules_or_default(&self, scope: Scope, named: Option<Rules>) -> Result<Rules> {
        if let Some(rules) = named {
            Ok(rules)
        } else {
            Ok(self.server_settings(scope).await?.rules)
        }
    }

    /// The language of something that the asker posts for the whole channel.
    pub async fn public_language(&self, caller: &Caller) -> Result<Language> {
        Ok(self.language_for(
            &self.server_settings(caller.place.scope).await?,
            caller.language,
        ))
    }

    /// Stores the asker's preferences, and the server's settings if they are given.
    pub async fn configure(
        &self,
        caller: &Caller,
        preferences: Preferences,
        settings: Option<ServerSettings>,
    ) -> Result<()> {
        let mut session = self.begin(caller).await?;
        session
            .save_player(caller.place.scope, &caller.player)
            .await?;
        session
            .save_preferences(caller.player.id, preferences)
            .await?;
        if let Some(settings) = settings {
            let server = caller.require_manager()?;
            if session.server_settings(server).await?.puzzle_channel != settings.puzzle_channel {
                self.schedule_now(&mut session, Task::DailyPuzzle(server), caller.place.scope)
                    .await?;
            }
            session.save_server_settings(server, settings).await?;
        }
        Ok(session.commit().await?)
    }
}
