//! What has happened in a run, and how a failure is told.

use std::{fmt::Write, time::Duration};

use crate::model::GameId;

/// The most lines that a failure is told in.
const TOLD: usize = 30;

/// An invariant that does not hold.
pub struct Broken {
    pub what: String,
    pub game: Option<GameId>,
}

pub type Checked = Result<(), Broken>;

/// Fails with a sentence unless a condition holds.
macro_rules! require {
    ($holds:expr, $game:expr, $($what:tt)*) => {
        if !$holds {
            return Err($crate::simulator::story::Broken { what: format!($($what)*), game: $game });
        }
    };
}
pub(super) use require;

#[derive(Clone, Copy, PartialEq)]
pub enum About {
    Game(GameId),
    /// A fault, or a leap in time.
    Everything,
    Other,
}

impl About {
    pub const fn game(self) -> Option<GameId> {
        match self {
            Self::Game(game) => Some(game),
            Self::Everything | Self::Other => None,
        }
    }
}

#[derive(Default)]
pub struct Story {
    lines: Vec<(About, String)>,
    /// A game is called by its place here.
    games: Vec<GameId>,
}

impl Story {
    pub fn add(&mut self, at: Duration, about: About, text: &str) {
        let mut line = format!("{:>12.1} s  {text}", at.as_secs_f64());
        if let About::Game(game) = about {
            let _ = write!(line, " [game {}]", self.number_of(game));
        }
        self.lines.push((about, line));
    }

    fn number_of(&mut self, game: GameId) -> usize {
        let known = self.games.iter().position(|&other| other == game);
        1 + known.unwrap_or_else(|| {
            self.games.push(game);
            self.games.len() - 1
        })
    }

    pub fn lines(&self) -> Vec<String> {
        self.lines.iter().map(|(_, line)| line.clone()).collect()
    }

    /// The last lines that bear on a failure. `DAMAS_SIM_STORY` asks for every line.
    pub fn leading_to(&mut self, broken: &Broken) -> String {
        let is_whole = std::env::var_os("DAMAS_SIM_STORY").is_some();
        // What is not about a game is usually about the member whom it names first.
        let member = broken
            .what
            .split([' ', '\''])
            .find(|word| word.parse::<u8>().is_ok());
        let bears_on_it = |(about, line): &&(About, String)| match (broken.game, member) {
            _ if is_whole || *about == About::Everything => true,
            (Some(game), _) => *about == About::Game(game),
            (None, Some(member)) => {
                *about == About::Other
                    && line.split([' ', ':', 'M', '\'']).any(|word| word == member)
            }
            (None, None) => true,
        };
        let lines = self.lines.iter().filter(bears_on_it);
        let lines: Vec<&str> = lines.map(|(_, line)| line.as_str()).collect();
        let first = if is_whole {
            0
        } else {
            lines.len().saturating_sub(TOLD)
        };
        let story = lines[first..].join("\n");
        let game = broken
            .game
            .map(|game| format!(" [game {}]", self.number_of(game)));
        format!(
            "{story}\nBROKEN: {}{}",
            broken.what,
            game.unwrap_or_default()
        )
    }
}
