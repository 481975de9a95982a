//! Who sits where, and answering a challenge.

use super::{Match, Offers, Reason, Stage, Terms};
use crate::{
    model::{GameId, Language, Place, Player, PlayerId, Refusal, Timestamp, fresh_id},
    rules::{Color, Game, Position},
};

impl Match {
    /// A challenge by `host`. It is open to anyone until it is given a guest.
    pub fn new(place: Place, language: Language, host: Player, start: Position, terms: Terms, now: Timestamp) -> Self {
        Self {
            id: GameId(fresh_id(now)),
            version: 0,
            revision: 0,
            place,
            parent_channel: None,
            language,
            terms,
            host,
            guest: None,
            host_color: Color::White,
            history: Game::new(start),
            move_times: Vec::new(),
            offers: Offers::default(),
            created_at: now,
            started_at: None,
            turn_started_at: now,
            reminded: false,
            ending: None,
            rating_changes: None,
            board: None,
            leftovers: Vec::new(),
        }
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.host).chain(&self.guest)
    }

    /// Who has `color`, once the game has started.
    pub fn player(&self, color: Color) -> &Player {
        self.guest.as_ref().filter(|_| color != self.host_color).unwrap_or(&self.host)
    }

    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        [self.host_color, !self.host_color].into_iter().find(|&color| self.player(color).id == player)
    }

    pub fn opponent_of(&self, player: PlayerId) -> Option<&Player> {
        self.players().find(|other| other.id != player)
    }

    pub fn computer_color(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.player(color).id.level().is_some())
    }

    /// Who must act next: answer the challenge, answer an offer, or move.
    pub fn awaited(&self) -> Option<&Player> {
        match self.stage() {
            Stage::Proposed => self.guest.as_ref(),
            Stage::Running => Some(self.player(self.offers.open().map_or(self.position().turn(), |(_, by)| !by))),
            Stage::Over => None,
        }
    }

    pub fn awaits_computer(&self) -> bool {
        self.awaited().is_some_and(|player| player.id.level().is_some())
    }

    pub fn start(&mut self, guest: Player, host_color: Color, now: Timestamp) {
        (self.guest, self.host_color, self.started_at) = (Some(guest), host_color, Some(now));
        self.begin_turn(now);
    }

    /// Checks that `player` may take the second seat.
    pub fn require_invitation(&self, player: PlayerId) -> Result<(), Refusal> {
        self.require_proposed()?;
        match &self.guest {
            _ if player == self.host.id => Err(Refusal::OwnChallenge),
            Some(guest) if guest.id != player => Err(Refusal::NotInvited),
            _ => Ok(()),
        }
    }

    pub fn decline(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        self.require_invitation(player)?;
        self.guest.as_ref().ok_or(Refusal::NotInvited)?;
        self.end(Reason::Declined, None, now);
        Ok(())
    }

    pub fn cancel(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        self.require_proposed()?;
        if player != self.host.id {
            return Err(Refusal::NotChallenger);
        }
        self.end(Reason::Cancelled, None, now);
        Ok(())
    }

    fn require_proposed(&self) -> Result<(), Refusal> {
        if self.stage() == Stage::Proposed { Ok(()) } else { Err(Refusal::ChallengeClosed) }
    }
}
