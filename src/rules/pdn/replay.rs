//! Playing a written line through under one rule set.

use super::{
    draft::{Draft, Item},
    error::{self, Fault, Problem, Slip, Warning},
    tree::{Step, move_number},
    view::View,
};
use crate::rules::{
    diagnosis::MoveError, game::ply_of, moves::Move, notation::Notation, position::Position,
    routes::Shorthand, sets::Rules,
};

/// The most interpretations of ambiguous moves that are followed at once.
const MAX_READINGS: usize = 64;

/// A line whose moves are legal.
pub(super) struct Replayed {
    pub start: Position,
    pub view: View,
    /// One for each item, with the position that it leads to.
    pub steps: Vec<(Step, Position)>,
    pub warnings: Vec<Warning>,
}

pub(super) struct Stopped {
    /// The plies that could be played.
    pub plies: usize,
    pub fault: Fault,
}

/// One way of reading the moves since the last setup.
#[derive(Clone)]
struct Reading {
    position: Position,
    moves: Vec<Move>,
}

impl Reading {
    fn then(mut self, legal: Move) -> Self {
        self.position = self.position.after(legal);
        self.moves.push(legal);
        self
    }
}

pub(super) fn main_line(draft: &Draft, rules: Rules, view: View) -> Result<Replayed, Stopped> {
    let mut replayed = Replayed::new(Position::start(rules), view);
    if let Some(tag) = draft.tag("FEN") {
        replayed.start = replayed.set_up(tag.line, &tag.value)?;
    }
    let first_ply = ply_of(draft.first_number(&replayed.start), &replayed.start);
    replayed.play(&draft.main.items, |ply| move_number(first_ply + ply))
}

impl Replayed {
    pub const fn new(start: Position, view: View) -> Self {
        Self {
            start,
            view,
            steps: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    fn end(&self) -> Position {
        self.steps
            .last()
            .map_or(self.start, |&(_, position)| position)
    }

    /// `number` gives the number of the move at a ply, for messages.
    pub fn play(
        mut self,
        items: &[Item],
        number: impl Fn(usize) -> String,
    ) -> Result<Self, Stopped> {
        for stretch in items.chunk_by(|a, b| a.notation.is_some() && b.notation.is_some()) {
            if let [
                Item {
                    line,
                    text,
                    notation: None,
                    ..
                },
            ] = stretch
            {
                let position = self.set_up(*line, text)?;
                self.steps.push((Step::Setup, position));
            } else {
                let earlier = self
                    .steps
                    .iter()
                    .filter(|(step, _)| *step != Step::Setup)
                    .count();
                self.play_moves(stretch, |ply| number(earlier + ply))?;
            }
        }
        Ok(self)
    }

    fn play_moves(
        &mut self,
        items: &[Item],
        number: impl Fn(usize) -> String,
    ) -> Result<(), Stopped> {
        let mut readings = vec![Reading {
            position: self.end(),
            moves: Vec::new(),
        }];
        for (
            ply,
            Item {
                line,
                text,
                notation,
                ..
            },
        ) in items.iter().enumerate()
        {
            let stop = |problem| Stopped {
                plies: self.steps.len() + ply + 1,
                fault: (*line, problem),
            };
            let Some(notation) = notation else { continue };
            readings = advance(readings, &self.view.notation(notation)).map_err(|reason| {
                stop(Problem::Illegal {
                    number: number(ply),
                    text: text.clone(),
                    rules: self.rules(),
                    reason,
                })
            })?;
            if readings.len() > MAX_READINGS {
                return Err(stop(Problem::TooAmbiguous(number(ply))));
            }
        }
        for (ply, &legal) in readings[0].moves.iter().enumerate() {
            let before = self.end();
            let mut step = Step::Move(legal);
            if let Some(other) = readings
                .iter()
                .map(|other| other.moves[ply])
                .find(|&other| other != legal)
            {
                let choices = [legal, other]
                    .map(|choice| before.write(choice))
                    .join(" or ");
                let Item { line, text, .. } = &items[ply];
                error::warn(
                    &mut self.warnings,
                    *line,
                    Slip::Ambiguous {
                        number: number(ply),
                        text: text.clone(),
                        choices,
                    },
                );
                if (other.from, other.to) == (legal.from, legal.to) {
                    step = Step::Unsettled(legal);
                }
            }
            self.steps.push((step, before.after(legal)));
        }
        Ok(())
    }

    fn set_up(&mut self, line: usize, fen: &str) -> Result<Position, Stopped> {
        let rules = self.rules();
        let mut fen = fen.trim().to_owned();
        if fen.starts_with('?') {
            fen.replace_range(..1, &rules.first_to_move().to_string()[..1]);
            error::warn(&mut self.warnings, line, Slip::UnknownTurn);
        }
        let (position, crowned) = self.view.position(rules, &fen).map_err(|error| Stopped {
            plies: self.steps.len(),
            fault: (line, Problem::Fen(rules, error)),
        })?;
        for name in crowned {
            error::warn(&mut self.warnings, line, Slip::Uncrowned(name));
        }
        Ok(position)
    }
}

/// The readings in which `notation` can be played next; at least one.
fn advance(readings: Vec<Reading>, notation: &Notation) -> Result<Vec<Reading>, MoveError> {
    let mut next = Vec::new();
    let mut refusal = None;
    for reading in readings {
        match notation.candidates(&reading.position, Shorthand::Ends) {
            Ok(moves) => {
                next.extend(
                    moves[1..]
                        .iter()
                        .take(MAX_READINGS)
                        .map(|&legal| reading.clone().then(legal)),
                );
                next.push(reading.then(moves[0]));
            }
            Err(reason) => refusal = refusal.or(Some(reason)),
        }
        if next.len() > MAX_READINGS {
            break;
        }
    }
    refusal.filter(|_| next.is_empty()).map_or(Ok(next), Err)
}
