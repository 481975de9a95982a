//! What a player can do to a match, and what follows from it.

use std::time::Duration;

use super::{
    ending::{Ending, Reason},
    events::GameEvent,
    offer::Offer,
    refusal::GameRefusal,
    state::{Match, MoveTime, Stage, Turn},
};
use crate::{
    model::{ids::PlayerId, player::Player, timestamp::Timestamp},
    rules::{Color, Move, Outcome},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameAction {
    /// Takes the second seat.
    Accept {
        guest: Player,
        host_color: Color,
    },
    Decline,
    Cancel,
    Move(Move),
    Resign,
    Abort,
    Offer(Offer),
    AcceptOffer(Offer),
    DeclineOffer(Offer),
}

impl Match {
    pub fn apply(
        &mut self,
        player: PlayerId,
        action: GameAction,
        now: Timestamp,
    ) -> Result<Vec<GameEvent>, GameRefusal> {
        let event = match action {
            GameAction::Accept { guest, host_color } => {
                self.require_invitation(player)?;
                self.start(guest, host_color, now)
            }
            GameAction::Decline => self.decline(player, now)?,
            GameAction::Cancel => self.cancel(player, now)?,
            GameAction::Move(chosen) => return self.play(player, chosen, now),
            GameAction::Resign => {
                self.end(Reason::Resigned, Some(!self.require_seat(player)?), now)
            }
            GameAction::Abort => self.abort(player, now)?,
            GameAction::Offer(offer) => self.offer(player, offer, now)?,
            GameAction::AcceptOffer(offer) => self.accept_offer(player, offer, now)?,
            GameAction::DeclineOffer(offer) => self.decline_offer(player, offer)?,
        };
        Ok(vec![event])
    }

    pub fn start(&mut self, guest: Player, host_color: Color, now: Timestamp) -> GameEvent {
        self.guest = Some(guest);
        self.host_color = host_color;
        self.stage = Stage::Running {
            started_at: now,
            turn: Turn::awaiting_board(now),
        };
        self.revision += 1;
        GameEvent::Started
    }

    pub fn end(&mut self, reason: Reason, winner: Option<Color>, at: Timestamp) -> GameEvent {
        let ending = Ending { reason, winner, at };
        self.stage = match self.started_at() {
            Some(started_at) => Stage::Over {
                started_at,
                ending,
                rating_changes: None,
            },
            None => {
                // The rematch did not happen, so it may be asked for again.
                self.terms.rematch_of = None;
                Stage::Closed(ending)
            }
        };
        self.offers.close();
        self.revision += 1;
        GameEvent::Ended(ending)
    }

    pub(super) fn begin_turn(&mut self, now: Timestamp) {
        if let Some(turn) = self.turn_mut() {
            *turn = Turn::awaiting_board(now);
        }
        self.revision += 1;
    }

    fn play(
        &mut self,
        player: PlayerId,
        chosen: Move,
        now: Timestamp,
    ) -> Result<Vec<GameEvent>, GameRefusal> {
        self.require_turn(player)?;
        let mover = self.position().turn();
        let timed_turn = self.turn().filter(|_| self.clock_is_running());
        self.history
            .play(chosen)
            .map_err(|_| GameRefusal::OldBoard)?;
        self.move_times.push(MoveTime {
            at: now,
            spent: timed_turn.map_or(Duration::ZERO, |turn| now.since(turn.started_at)),
        });
        self.offers.lapse(mover);
        self.begin_turn(now);
        let mut events = vec![GameEvent::Moved(chosen)];
        if let Some(outcome) = self.history.outcome() {
            let reason = match outcome {
                Outcome::Captured { .. } => Reason::Captured,
                Outcome::Blocked { .. } => Reason::Blocked,
                Outcome::OutOfMoves { .. } => Reason::OutOfMoves,
                Outcome::Crowned { .. } => Reason::Crowned,
                Outcome::Drawn(_) => Reason::DrawRule,
            };
            events.push(self.end(reason, outcome.winner(), now));
        }
        Ok(events)
    }

    fn decline(&mut self, player: PlayerId, now: Timestamp) -> Result<GameEvent, GameRefusal> {
        self.require_invitation(player)?;
        self.guest.as_ref().ok_or(GameRefusal::NotInvited)?;
        Ok(self.end(Reason::Declined, None, now))
    }

    fn cancel(&mut self, player: PlayerId, now: Timestamp) -> Result<GameEvent, GameRefusal> {
        self.require_proposed()?;
        if player != self.host.id {
            return Err(GameRefusal::NotChallenger);
        }
        Ok(self.end(Reason::Cancelled, None, now))
    }

    fn abort(&mut self, player: PlayerId, now: Timestamp) -> Result<GameEvent, GameRefusal> {
        self.require_seat(player)?;
        if self.terms.tournament.is_some() {
            return Err(GameRefusal::AbortInTournament);
        }
        if self.both_have_moved() {
            return Err(GameRefusal::TooLateToAbort);
        }
        Ok(self.end(Reason::Aborted, None, now))
    }
}
