//! Links to a game's web board, and what their holders may do.

use std::time::Duration;

use super::recording::Change;
use crate::{
    club::{caller::Caller, error::Result, service::Club},
    model::{
        GameId, GameRefusal, InteractionId, Link, Match, Player, PlayerId, Refusal, Role, Secret,
        Timestamp, fresh_id,
    },
};

/// How long a page is believed to be open, after it last said so.
const PRESENCE_LIFE: Duration = Duration::from_secs(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Looking,
    Away,
}

impl Presence {
    /// How often [`Looking`](Self::Looking) must be repeated.
    pub const RENEWAL: Duration = Duration::from_secs(20);
}

impl Link {
    /// The players for whom its holder acts.
    pub fn players(self, game: &Match) -> Vec<PlayerId> {
        let is_held = |player: &PlayerId| match self.role {
            Role::Player => *player == self.owner,
            Role::BothPlayers => player.is_member(),
            Role::Spectator => false,
        };
        game.players()
            .map(|player| player.id)
            .filter(is_held)
            .collect()
    }
}

impl Club {
    /// Makes changes by other processes reach [`subscribe`](Self::subscribe), and ours reach them.
    pub fn share_changes(&self) {
        self.store.share_changes();
    }

    /// A link for the asker: to their seat if they have one, and else to watch.
    pub async fn open_board(&self, caller: &Caller, game: &Match) -> Result<(Secret, Role)> {
        let role = if game.color_of(caller.player.id).is_some() {
            Role::Player
        } else {
            Role::Spectator
        };
        let secret = self
            .create_link(Link {
                game: game.id,
                owner: caller.player.id,
                role,
                language: caller.language,
            })
            .await?;
        Ok((secret, role))
    }

    pub async fn create_link(&self, link: Link) -> Result<Secret> {
        let secret = Secret::generate().ok_or(Refusal::Broken)?;
        let mut session = self.store.write().await?;
        session.save_link(&secret, link, self.now()).await?;
        session.commit().await?;
        Ok(secret)
    }

    pub async fn link(&self, secret: &Secret) -> Result<Option<Link>> {
        Ok(self.store.read().await?.link(secret).await?)
    }

    /// The rematch of a finished game, if one has been asked for.
    pub async fn rematch_of(&self, game: GameId) -> Result<Option<Match>> {
        Ok(self.store.read().await?.rematch_of(game).await?)
    }

    /// Notes whether a link's players have its page in front of them.
    pub async fn note_presence(&self, link: Link, game: &Match, presence: Presence) -> Result<()> {
        let players = link.players(game);
        if players.is_empty() || game.has_ended() {
            return Ok(());
        }
        let until = match presence {
            Presence::Looking => self.now() + PRESENCE_LIFE,
            Presence::Away => Timestamp(0),
        };
        let mut session = self.store.write().await?;
        for player in players {
            session.save_presence(game.id, player, until).await?;
        }
        Ok(session.commit().await?)
    }

    /// Asks for the rematch or accepts it, and returns a link to it.
    pub async fn rematch_by_link(&self, link: Link, old: &Match) -> Result<Secret> {
        let mut rematch = None;
        for player in link.players(old) {
            let Change { game, .. } = self
                .rematch(&self.caller_at(old, player, link), old.clone())
                .await?;
            rematch = Some(game);
        }
        let rematch = rematch.ok_or(GameRefusal::NotSeated)?;
        // No request in the channel is waiting to show it.
        let mut session = self.store.write().await?;
        self.schedule_retry(&mut session, &rematch).await?;
        session.commit().await?;
        self.create_link(Link {
            game: rematch.id,
            ..link
        })
        .await
    }

    /// Somebody on a game's page, as if they asked in its channel.
    pub fn caller_at(&self, game: &Match, player: PlayerId, link: Link) -> Caller {
        let seat = game.players().find(|seat| seat.id == player);
        Caller {
            player: seat.cloned().unwrap_or_else(|| Player::new(player, "")),
            interaction: InteractionId(fresh_id(self.now())),
            place: game.place,
            language: link.language,
            manages_server: false,
        }
    }
}
