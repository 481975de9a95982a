//! What a tournament holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::announcements::Announcements;
use crate::{
    model::{
        competition::refusal::CompetitionRefusal,
        games::{openings::Openings, time_control::TimeControl},
        ids::{ChannelId, GameId, MessageId, PlayerId, TournamentId, fresh_id},
        members::zone::Zone,
        place::{Language, Place},
        player::{Player, one_line},
        timestamp::Timestamp,
    },
    rules::{ByColor, Rules},
};

pub const MAX_PLAYERS: usize = 128;
pub const MAX_NAME: usize = 60;
pub const MAX_ROUNDS: u8 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    Knockout,
    #[default]
    Swiss,
    Arena,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// Whether an arena's entrant wants games. Their points stay, whichever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Attendance {
    Playing,
    /// They finish the game that they are in.
    Paused,
    /// They forfeit it.
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: Player,
    /// Out of the rounds to come. Before the start, that means removed by the organiser.
    pub withdrawn: bool,
    pub checked_in: bool,
    /// Has asked to enter late, and counts as withdrawn until admitted.
    pub waiting: bool,
    /// Barred from the tournament's server.
    pub is_barred: bool,
    pub attendance: Attendance,
}

/// Two entrants, by seed, or one with a bye.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub white: usize,
    pub black: Option<usize>,
    /// There are several in a knockout's match, or after a replay. Colours swap with each.
    pub games: Vec<GameId>,
    /// The half points of `white` and `black`, once decided.
    pub score: Option<ByColor<i64>>,
    /// Whether it was forfeited before its winner had made a move.
    #[serde(default)]
    pub unplayed: bool,
    /// In a match of two games, the half points that `white` won in the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_game: Option<i64>,
    /// In an arena, when its game ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<Timestamp>,
    /// In an arena, the table that it is played at, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_quick_draw: bool,
}

impl Pairing {
    /// The seeds that have White and Black in its game number `index`.
    pub fn colors_in(&self, index: usize) -> Option<ByColor<usize>> {
        self.black.map(|black| {
            if index.is_multiple_of(2) {
                ByColor::new(self.white, black)
            } else {
                ByColor::new(black, self.white)
            }
        })
    }

    /// Its score, unless that is the 0–0 of a game with no result.
    pub fn result(&self) -> Option<ByColor<i64>> {
        self.score.filter(|score| score.white + score.black > 0)
    }

    /// Whether it was decided on the board, and not by a bye or a forfeit.
    pub const fn is_played(&self) -> bool {
        self.score.is_some() && !self.games.is_empty() && !self.unplayed
    }

    /// The opponent of `seed` and the half points that it won, if it is in this pairing.
    pub fn seen_by(&self, seed: usize) -> Option<(Option<usize>, i64)> {
        let ByColor { white, black } = self.score.unwrap_or_default();
        (self.white == seed)
            .then_some((self.black, white))
            .or((self.black == Some(seed)).then_some((Some(self.white), black)))
    }
}

/// What its organiser chose.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub name: String,
    pub format: Format,
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub threads: bool,
    pub rated: bool,
    /// For a Swiss. If it is not given, it is fixed at the start by the size of the field.
    pub rounds: Option<usize>,
    pub starts_at: Option<Timestamp>,
    pub weekly: bool,
    /// The start of the first of a weekly series, whose time of day the others keep. It is `None` in that first.
    pub first_start: Option<Timestamp>,
    /// The server's, when it was opened.
    pub time_zone: Option<Zone>,
    /// What each round's opening is drawn from.
    pub openings: Option<Openings>,
    /// Whether each pairing of a knockout plays a game with each colour.
    pub has_two_games: bool,
    /// How long an arena lasts.
    pub minutes: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    pub language: Language,
    pub organiser: PlayerId,
    pub plan: Plan,
    pub created_at: Timestamp,
    pub finished_at: Option<Timestamp>,
    /// Set when an arena starts.
    pub ends_at: Option<Timestamp>,
    pub phase: Phase,
    /// In the order of joining until the start, and of seeding from then on.
    pub entrants: Vec<Entrant>,
    /// An arena has one, which grows.
    pub rounds: Vec<Vec<Pairing>>,
    /// The thread of each table of an arena that has one. Later games at that table are played in it too.
    pub threads: BTreeMap<usize, ChannelId>,
    pub message: Option<MessageId>,
    pub announcements: Announcements,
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
            finished_at: None,
            ends_at: None,
            phase: Phase::Open,
            entrants: Vec::new(),
            rounds: Vec::new(),
            threads: BTreeMap::new(),
            message: None,
            announcements: Announcements::default(),
        }
    }

    pub fn cancel(&mut self) -> Result<(), CompetitionRefusal> {
        self.require_unfinished()?;
        self.phase = Phase::Cancelled;
        Ok(())
    }

    pub fn require_unfinished(&self) -> Result<(), CompetitionRefusal> {
        if matches!(self.phase, Phase::Open | Phase::Running) {
            Ok(())
        } else {
            Err(CompetitionRefusal::TournamentOver)
        }
    }

    pub(super) fn require_open(&self) -> Result<(), CompetitionRefusal> {
        self.require_unfinished()?;
        if self.phase == Phase::Open {
            Ok(())
        } else {
            Err(CompetitionRefusal::TournamentStarted)
        }
    }

    pub(super) fn pairings(&self) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.rounds.iter().flatten()
    }
}
