//! Drills, and what a game against the computer leads to.

use super::state::Match;
use crate::{
    engine::{Level, drills::Drill},
    rules::Position,
};

/// The game that is offered after a win against the computer.
#[derive(Clone, Copy)]
pub enum Sequel {
    Level(Level),
    Drill(Drill),
}

impl Sequel {
    pub fn level(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Drill(_) => Level::MAX,
        }
    }

    pub fn start(self, after: &Match) -> Position {
        match self {
            Self::Level(_) => after.start_position(),
            Self::Drill(drill) => drill.start,
        }
    }
}

impl Match {
    /// A game is a drill if the computer's best level defends that drill's position.
    pub fn drill(&self) -> Option<Drill> {
        let start = self.start_position();
        let is_defended = self.player(!start.turn()).id.level() == Some(Level::MAX);
        is_defended.then(|| Drill::starting_at(&start))?
    }

    /// `None` unless somebody has won against the computer, or lost to it.
    pub fn has_beaten_computer(&self) -> Option<bool> {
        Some(self.ending()?.winner? != self.computer_color()?)
    }

    pub fn sequel(&self) -> Option<Sequel> {
        let winner = match self.series() {
            Some(series) => series.leader().filter(|_| series.is_decided()),
            None => self.result()?.winner,
        };
        winner.filter(|&winner| self.computer_color() == Some(!winner))?;
        if self.is_set_up() {
            return self.drill()?.next().map(Sequel::Drill);
        }
        let beaten = self.player(self.computer_color()?).id.level()?;
        Level::new(beaten.get() + 1).map(Sequel::Level)
    }
}
