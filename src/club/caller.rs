//! Who asks for something.

use crate::model::{
    CompetitionRefusal, InteractionId, Language, Place, Player, PlayerId, Refusal, ServerId,
    tournament::Tournament,
};

/// A member who asks in a channel.
#[derive(Clone, Debug)]
pub struct Caller {
    pub player: Player,
    pub interaction: InteractionId,
    pub place: Place,
    /// The language of their client.
    pub language: Language,
    pub manages_server: bool,
}

impl Caller {
    /// The server that the asker manages.
    pub fn require_manager(&self) -> Result<ServerId, Refusal> {
        let server = self.place.scope.server().ok_or(Refusal::ServersOnly)?;
        if self.manages_server {
            Ok(server)
        } else {
            Err(Refusal::ManagersOnly)
        }
    }

    pub fn require_organiser(&self, tournament: &Tournament) -> Result<(), CompetitionRefusal> {
        let is_in_charge = self.manages_server || self.player.id == tournament.organiser;
        if is_in_charge {
            Ok(())
        } else {
            Err(CompetitionRefusal::NotOrganiser)
        }
    }
}

/// Who changes a game.
#[derive(Clone, Copy)]
pub enum Agent<'a> {
    /// Their interaction is applied once, and brings their names and the channel's permissions up to date.
    InChannel(&'a Caller),
    /// A player who needs no channel, such as the computer, or a member on the web board.
    Seat(PlayerId),
}

impl Agent<'_> {
    pub const fn player(self) -> PlayerId {
        match self {
            Self::InChannel(caller) => caller.player.id,
            Self::Seat(player) => player,
        }
    }
}

impl<'a> From<&'a Caller> for Agent<'a> {
    fn from(caller: &'a Caller) -> Self {
        Self::InChannel(caller)
    }
}
