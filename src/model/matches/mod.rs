//! A challenge, and the game that it becomes.

mod offers;
mod seating;
mod showing;
mod timing;

use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

pub use self::offers::{Offer, Offers};
use super::{
    ChannelId, GameId, Language, Leftover, LiveBoard, Place, Player, PlayerId, RatingChange, Refusal, TimeControl,
    Timestamp, TournamentId,
};
use crate::rules::{Color, Game, Move, Outcome, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ColorWish {
    White,
    Black,
    Random,
}

/// What the challenge proposed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    /// The host's colour. Without a wish, the pair swaps.
    pub color: Option<ColorWish>,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    /// Whether the game is still to be moved into a thread of its own.
    pub thread: bool,
    pub rematch_of: Option<GameId>,
    pub tournament: Option<TournamentId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Declined,
    Cancelled,
    Expired,
    Aborted,
    /// Closed for lack of moves, before both had played.
    Unplayed,
    /// Closed because its first board could not be delivered.
    Unseen,
    Captured,
    Blocked,
    Resigned,
    Timeout,
    Abandoned,
    /// A tournament player did not come, or left.
    Forfeit,
    Agreed,
    DrawRule,
}

impl Reason {
    pub const fn has_result(self) -> bool {
        !matches!(
            self,
            Self::Declined | Self::Cancelled | Self::Expired | Self::Aborted | Self::Unplayed | Self::Unseen
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub reason: Reason,
    pub winner: Option<Color>,
    pub at: Timestamp,
}

impl Ending {
    pub fn half_points(self, color: Color) -> i64 {
        self.winner.map_or(1, |winner| if winner == color { 2 } else { 0 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Proposed,
    Running,
    Over,
}

/// When a move was played, and what it cost on the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTime {
    pub at: Timestamp,
    pub spent: Duration,
}

#[derive(Clone)]
pub struct Match {
    pub id: GameId,
    /// Rises with every write.
    pub version: i64,
    /// Rises when the game starts or ends and whenever the position changes.
    pub revision: i64,
    pub place: Place,
    /// The channel that holds the thread, if the game was moved into one.
    pub parent_channel: Option<ChannelId>,
    pub language: Language,
    pub terms: Terms,
    pub host: Player,
    pub guest: Option<Player>,
    pub host_color: Color,
    pub history: Game,
    /// One for each move.
    pub move_times: Vec<MoveTime>,
    pub offers: Offers,
    pub created_at: Timestamp,
    pub started_at: Option<Timestamp>,
    /// When the turn's board was delivered. Until then it is the latest time at which the clock will start.
    pub turn_started_at: Timestamp,
    pub reminded: bool,
    pub ending: Option<Ending>,
    /// White's, then Black's.
    pub rating_changes: Option<[RatingChange; 2]>,
    pub board: Option<LiveBoard>,
    pub leftovers: Vec<Leftover>,
}

impl Match {
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn start_position(&self) -> Position {
        self.history.positions()[0]
    }

    pub fn rules(&self) -> Rules {
        self.position().rules()
    }

    pub const fn stage(&self) -> Stage {
        match (self.started_at, self.ending) {
            (_, Some(_)) => Stage::Over,
            (Some(_), None) => Stage::Running,
            (None, None) => Stage::Proposed,
        }
    }

    pub fn both_have_moved(&self) -> bool {
        self.history.moves().len() >= 2
    }

    /// Whether a result now would change ratings.
    pub fn counts_for_rating(&self) -> bool {
        self.terms.rated && !self.offers.took_back && self.both_have_moved()
    }

    /// The colour of `player` in a game that is running.
    pub fn require_seat(&self, player: PlayerId) -> Result<Color, Refusal> {
        let color = self.color_of(player).ok_or(Refusal::NotSeated)?;
        match self.stage() {
            Stage::Proposed => Err(Refusal::NotStarted),
            Stage::Running => Ok(color),
            Stage::Over => Err(Refusal::GameOver),
        }
    }

    pub fn require_turn(&self, player: PlayerId) -> Result<(), Refusal> {
        let color = self.require_seat(player)?;
        if color == self.position().turn() {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn(self.player(!color).clone().into()))
        }
    }

    /// Refuses a control that was made for another position.
    pub fn require_revision(&self, revision: i64) -> Result<(), Refusal> {
        if revision == self.revision || self.stage() == Stage::Over { Ok(()) } else { Err(Refusal::OldBoard) }
    }

    /// Plays a move for the side whose turn it is.
    pub fn play(&mut self, chosen: Move, now: Timestamp) -> Result<(), Refusal> {
        let (mover, is_timed) = (self.position().turn(), self.clock_is_running());
        self.history.play(chosen).map_err(|_| Refusal::OldBoard)?;
        self.move_times
            .push(MoveTime { at: now, spent: if is_timed { now.since(self.turn_started_at) } else { Duration::ZERO } });
        self.offers.lapse(mover);
        self.begin_turn(now);
        match self.history.outcome() {
            Some(Outcome::Captured { winner }) => self.end(Reason::Captured, Some(winner), now),
            Some(Outcome::Blocked { winner }) => self.end(Reason::Blocked, Some(winner), now),
            Some(Outcome::Drawn(_)) => self.end(Reason::DrawRule, None, now),
            None => {}
        }
        Ok(())
    }

    pub fn resign(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        let color = self.require_seat(player)?;
        self.end(Reason::Resigned, Some(!color), now);
        Ok(())
    }

    pub fn abort(&mut self, player: PlayerId, now: Timestamp) -> Result<(), Refusal> {
        self.require_seat(player)?;
        if self.terms.tournament.is_some() {
            return Err(Refusal::AbortInTournament);
        }
        if self.both_have_moved() {
            return Err(Refusal::TooLateToAbort);
        }
        self.end(Reason::Aborted, None, now);
        Ok(())
    }

    pub fn end(&mut self, reason: Reason, winner: Option<Color>, at: Timestamp) {
        if self.started_at.is_none() {
            // The rematch did not happen, so it may be asked for again.
            self.terms.rematch_of = None;
        }
        self.ending = Some(Ending { reason, winner, at });
        self.offers.open = None;
        self.revision += 1;
    }

    fn begin_turn(&mut self, now: Timestamp) {
        self.turn_started_at = now + timing::DELIVERY_ALLOWANCE;
        self.reminded = false;
        self.revision += 1;
    }
}
