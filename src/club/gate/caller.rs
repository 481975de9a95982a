//! Who asks for something, before the gate and after it.

use std::ops::Deref;

use crate::model::{
    Class, CompetitionRefusal, InteractionId, Language, Link, Match, Place, Player, Refusal, Role,
    ServerId, TournamentLink, tournament::Tournament,
};

/// Who asks and where, as a front end tells it.
#[derive(Clone, Debug)]
pub struct Asker {
    pub player: Player,
    pub interaction: InteractionId,
    pub place: Place,
    /// The language of their client.
    pub language: Language,
    pub manages_server: bool,
}

/// An asker whom the gate has admitted.
pub struct Caller {
    pub(super) asker: Asker,
    /// The class of the request that was admitted.
    pub(super) class: Class,
    /// `None` in the chat.
    pub(super) link: Option<Link>,
    /// `None` if it has not been read along with the link.
    pub(super) is_barred: Option<bool>,
}

/// The holder of a link to a tournament's live page, whom the gate has admitted.
/// It is a type of its own, so that they can ask only for what a live page offers.
pub struct Follower {
    pub(in crate::club) caller: Caller,
    pub link: TournamentLink,
    /// Whether another browser opened the link first.
    pub(super) is_passed_on: bool,
}

impl Follower {
    pub fn language(&self) -> Language {
        self.caller.language
    }
}

impl Deref for Caller {
    type Target = Asker;

    fn deref(&self) -> &Asker {
        &self.asker
    }
}

impl Caller {
    pub const fn link(&self) -> Option<Link> {
        self.link
    }

    pub fn is_spectator(&self) -> bool {
        self.link.is_some_and(|link| link.role == Role::Spectator)
    }

    /// The players of `game` for whom they act. That is both when two people share a screen.
    pub fn seats<'a>(&self, game: &'a Match) -> Vec<&'a Player> {
        let role = self.link.map_or(Role::Player, |link| link.role);
        let is_held = |player: &&Player| match role {
            Role::Player => player.id == self.player.id,
            Role::BothPlayers => player.id.is_member(),
            Role::Spectator => false,
        };
        game.players().filter(is_held).collect()
    }

    /// A link opens only its own game. In the chat, the games of other servers and DMs are hidden.
    pub(in crate::club) fn may_see(&self, game: &Match) -> bool {
        game.place.scope == self.place.scope && self.link.is_none_or(|link| link.game == game.id)
    }

    /// The server that they manage.
    pub(in crate::club) fn require_manager(&self) -> Result<ServerId, Refusal> {
        let server = self.place.scope.server().ok_or(Refusal::ServersOnly)?;
        if self.manages_server {
            Ok(server)
        } else {
            Err(Refusal::ManagersOnly)
        }
    }

    pub(in crate::club) fn require_organiser(
        &self,
        tournament: &Tournament,
    ) -> Result<(), CompetitionRefusal> {
        let is_in_charge = self.manages_server || self.player.id == tournament.organiser;
        if is_in_charge {
            Ok(())
        } else {
            Err(CompetitionRefusal::NotOrganiser)
        }
    }
}
