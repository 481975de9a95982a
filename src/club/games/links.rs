//! Links to a game's web board, and what their holders may do.

use std::time::Duration;

use super::{play::WhichGame, recording::ShownBy};
use crate::{
    club::{error::Result, gate::caller::Caller, service::Club},
    model::{GameAction, GameId, GameRefusal, Link, Notice, Refusal, Role, Secret, Timestamp},
};

/// How long a page is believed to be open, after it last said so.
const PRESENCE_LIFE: Duration = Duration::from_secs(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Looking,
    Away,
    /// The page has died without a word. It was last heard this long ago.
    Lost(Duration),
}

impl Presence {
    /// How often [`Looking`](Self::Looking) must be repeated.
    pub const RENEWAL: Duration = Duration::from_secs(20);
}

impl Club {
    /// Makes changes by other processes reach [`subscribe`](Self::subscribe), and ours reach them.
    pub fn share_changes(&self) {
        self.store.share_changes();
    }

    /// A link for the caller: to their seat if they have one, and else to watch.
    pub async fn open_board(&self, caller: &Caller, id: GameId) -> Result<(Secret, Role)> {
        let game = self.open_game(caller, id).await?;
        let role = if caller.seats(&game).is_empty() {
            Role::Spectator
        } else {
            Role::Player
        };
        Ok((
            self.create_link(self.new_link(caller, id, role)).await?,
            role,
        ))
    }

    /// Seats `guest` in the challenge of `host`, and returns one link with which both play.
    pub async fn share_board(&self, host: &Caller, guest: &Caller, id: GameId) -> Result<Secret> {
        let accepted = self
            .act(guest, WhichGame::Id(id), None, GameAction::AcceptChallenge)
            .await?;
        accepted.game.require_seat(host.player.id)?;
        self.create_link(self.new_link(host, id, Role::BothPlayers))
            .await
    }

    /// Applies a page's action to the game of its link. If that leads to a rematch, returns a link to the new game.
    pub async fn act_by_link(
        &self,
        caller: &Caller,
        revision: Option<i64>,
        action: GameAction,
        thinking: Option<Duration>,
    ) -> Result<Option<Secret>> {
        let link = caller.link().ok_or(GameRefusal::UnknownLink)?;
        let game = self
            .act_after(caller, WhichGame::Id(link.game), revision, action, thinking)
            .await?
            .game
            .id;
        if game == link.game {
            return Ok(None);
        }
        self.create_link(Link {
            game,
            language: caller.language,
            ..link
        })
        .await
        .map(Some)
    }

    fn new_link(&self, caller: &Caller, game: GameId, role: Role) -> Link {
        Link {
            game,
            owner: caller.player.id,
            role,
            language: caller.language,
            created_at: self.now(),
        }
    }

    async fn create_link(&self, link: Link) -> Result<Secret> {
        let secret = Secret::generate().ok_or(Refusal::Broken)?;
        let mut session = self.store.write().await?;
        session.save_link(&secret, link).await?;
        session.commit().await?;
        Ok(secret)
    }

    /// Notes whether a link's players have its page in front of them.
    pub async fn note_presence(&self, caller: &Caller, presence: Presence) -> Result<()> {
        let Some(link) = caller.link().filter(|link| link.role != Role::Spectator) else {
            return Ok(());
        };
        let until = match presence {
            Presence::Looking => self.now() + PRESENCE_LIFE,
            Presence::Away | Presence::Lost(_) => Timestamp(0),
        };
        let mut session = self.store.write().await?;
        session.save_presence(link, until).await?;
        session.commit().await?;
        match presence {
            Presence::Lost(silence) => {
                self.notify_again(caller, link.game, self.now() - silence)
                    .await
            }
            _ => Ok(()),
        }
    }

    /// A page that is opened shows its player their turn, so their clock starts if it has not.
    pub async fn note_arrival(&self, caller: &Caller, id: GameId) -> Result<()> {
        let mut game = self.open_game(caller, id).await?;
        let now = self.now();
        let is_waiting =
            game.turn().is_some_and(|turn| turn.started_at > now) && !game.awaits_first_board();
        if is_waiting
            && caller
                .seats(&game)
                .contains(&game.player(game.position().turn()))
        {
            game.turn_mut()
                .into_iter()
                .for_each(|turn| turn.started_at = now);
            self.commit_change(game, Vec::new(), ShownBy::Scheduler)
                .await?;
        }
        Ok(())
    }

    /// Nobody is pinged while their page is believed to be open. This makes up for a move that a dead page has missed.
    async fn notify_again(&self, caller: &Caller, id: GameId, last_heard: Timestamp) -> Result<()> {
        let mut game = self.open_game(caller, id).await?;
        let has_missed_a_move = game
            .move_times
            .last()
            .is_some_and(|time| time.at > last_heard);
        if !has_missed_a_move || game.require_turn(caller.player.id).is_err() {
            return Ok(());
        }
        let mut session = self.store.write().await?;
        session
            .replace_notice(
                id,
                Notice {
                    revision: game.revision - 1,
                    ..game.notice()
                },
            )
            .await?;
        self.record(&mut session, &mut game, &[], ShownBy::Scheduler)
            .await?;
        Ok(session.commit().await?)
    }
}
