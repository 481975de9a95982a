//! What a tournament holds, and entering or leaving it.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::{
    model::{
        ids::{GameId, MessageId, PlayerId, TournamentId, fresh_id},
        place::{Language, Place},
        player::{Player, one_line},
        refusal::Refusal,
        time_control::TimeControl,
        timestamp::{DAY, Timestamp},
    },
    rules::Rules,
};

pub const MAX_PLAYERS: usize = 128;
pub const MAX_NAME: usize = 60;
/// A drawn knockout game is played again this many times. Then the higher seed goes through.
pub const MAX_REPLAYS: usize = 2;
/// A tournament that nobody starts is cancelled after this long.
pub const TIME_TO_START: Duration = DAY.saturating_mul(14);

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    Knockout,
    Swiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: Player,
    pub withdrawn: bool,
}

/// Two entrants, by seed, or one with a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub white: usize,
    pub black: Option<usize>,
    /// More than one only after a drawn knockout game. Colours swap with each.
    pub games: Vec<GameId>,
    /// The half points of `white` and `black`, once decided.
    pub score: Option<[i64; 2]>,
}

impl Pairing {
    /// The seeds that have White and Black in its game number `index`.
    pub fn colors_in(&self, index: usize) -> Option<[usize; 2]> {
        self.black.map(|black| {
            if index.is_multiple_of(2) {
                [self.white, black]
            } else {
                [black, self.white]
            }
        })
    }

    /// The opponent of `seed` and the half points that it won, if it is in this pairing.
    pub(super) fn seen_by(&self, seed: usize) -> Option<(Option<usize>, i64)> {
        let [white, black] = self.score.unwrap_or_default();
        (self.white == seed)
            .then_some((self.black, white))
            .or((self.black == Some(seed)).then_some((Some(self.white), black)))
    }
}

/// What its organiser chose.
#[derive(Clone, Debug)]
pub struct Plan {
    pub name: String,
    pub format: Format,
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub threads: bool,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    pub language: Language,
    pub organiser: PlayerId,
    pub plan: Plan,
    pub created_at: Timestamp,
    pub phase: Phase,
    /// In the order of joining until the start, and of seeding from then on.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Vec<Pairing>>,
    pub message: Option<MessageId>,
}

impl Tournament {
    pub fn new(
        place: Place,
        language: Language,
        organiser: PlayerId,
        plan: Plan,
        now: Timestamp,
    ) -> Self {
        Self {
            id: TournamentId(fresh_id(now)),
            place,
            language,
            organiser,
            plan: Plan {
                name: one_line(&plan.name, MAX_NAME),
                ..plan
            },
            created_at: now,
            phase: Phase::Open,
            entrants: Vec::new(),
            rounds: Vec::new(),
            message: None,
        }
    }

    pub fn join(&mut self, player: Player) -> Result<(), Refusal> {
        self.require_open()?;
        if self.seed_of(player.id).is_some() {
            return Err(Refusal::AlreadyEntered);
        }
        if self.entrants.len() >= MAX_PLAYERS {
            return Err(Refusal::TournamentFull);
        }
        self.entrants.push(Entrant {
            player,
            withdrawn: false,
        });
        Ok(())
    }

    /// Takes a player off the list, or out of the rounds to come.
    pub fn withdraw(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.require_unfinished()?;
        let seed = self.seed_of(player).ok_or(Refusal::NotEntered)?;
        if self.phase == Phase::Open {
            self.entrants.remove(seed);
        } else {
            self.entrants[seed].withdrawn = true;
        }
        Ok(())
    }

    /// Seeds the entrants by rating, the earlier to join first among equals.
    pub fn start(&mut self, rating: impl Fn(PlayerId) -> i64) -> Result<(), Refusal> {
        self.require_open()?;
        if self.entrants.len() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        self.entrants
            .sort_by_key(|entrant| -rating(entrant.player.id));
        self.phase = Phase::Running;
        Ok(())
    }

    pub fn cancel(&mut self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        self.phase = Phase::Cancelled;
        Ok(())
    }

    /// Enters the result of a pairing's latest game, given the half points of the player who had White in it.
    pub fn score(format: Format, pairing: &mut Pairing, won_by_white: i64) {
        let is_swapped = pairing.games.len().is_multiple_of(2);
        let won = match won_by_white {
            1 if format == Format::Knockout && pairing.games.len() <= MAX_REPLAYS => return,
            1 if format == Format::Knockout => 2 * i64::from(Some(pairing.white) < pairing.black),
            won if is_swapped => 2 - won,
            won => won,
        };
        pairing.score = Some([won, 2 - won]);
    }

    pub fn require_unfinished(&self) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Open | Phase::Running) {
            Ok(())
        } else {
            Err(Refusal::TournamentOver)
        }
    }

    fn require_open(&self) -> Result<(), Refusal> {
        self.require_unfinished()?;
        if self.phase == Phase::Open {
            Ok(())
        } else {
            Err(Refusal::TournamentStarted)
        }
    }

    fn seed_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants
            .iter()
            .position(|entrant| entrant.player.id == player && !entrant.withdrawn)
    }

    pub(super) fn pairings(&self) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.rounds.iter().flatten()
    }
}
