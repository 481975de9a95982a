//! Playing a written game through under one rule set.

use super::{
    error::{Fault, Problem, Slip, Warning},
    parser::Draft,
    record::move_number,
};
use crate::rules::{
    diagnosis::MoveError, game::Game, moves::Move, notation::Notation, piece::Color,
    position::Position, routes::Shorthand, sets::Rules,
};

/// The most readings of ambiguous captures that are followed at once.
const MAX_READINGS: usize = 64;

pub(super) struct Replayed {
    pub game: Game,
    pub warnings: Vec<Warning>,
    /// The plies whose short capture still fits more than one move.
    pub unsettled: Vec<usize>,
}

pub(super) struct Stopped {
    /// The plies that could be played.
    pub plies: usize,
    pub fault: Fault,
}

/// One way of reading the moves so far.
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

pub(super) fn replay(draft: &Draft, rules: Rules) -> Result<Replayed, Stopped> {
    let mut warnings = Vec::new();
    let start = start(draft, rules, &mut warnings).map_err(|fault| Stopped { plies: 0, fault })?;
    let mut readings = vec![Reading {
        position: start,
        moves: Vec::new(),
    }];
    for (ply, (line, text)) in draft.moves.iter().enumerate() {
        let stop = |problem| Stopped {
            plies: ply + 1,
            fault: (*line, problem),
        };
        let notation = text
            .parse()
            .map_err(|_| stop(Problem::Unreadable(text.clone())))?;
        readings = advance(readings, &notation).map_err(|reason| {
            stop(Problem::Illegal {
                number: move_number(&start, ply),
                text: text.clone(),
                rules,
                reason,
            })
        })?;
        if readings.len() > MAX_READINGS {
            return Err(stop(Problem::TooAmbiguous(move_number(&start, ply))));
        }
    }
    let mut game = Game::new(start);
    let mut unsettled = Vec::new();
    for (ply, &legal) in readings[0].moves.iter().enumerate() {
        if let Some(other) = readings.iter().find(|other| other.moves[ply] != legal) {
            let (line, text) = draft.moves[ply].clone();
            let choices = [legal, other.moves[ply]]
                .map(|choice| game.position().write(choice))
                .join(" or ");
            warnings.push(Warning {
                line,
                slip: Slip::Ambiguous {
                    number: move_number(&start, ply),
                    text,
                    choices,
                },
            });
            unsettled.push(ply);
        }
        game.push(legal);
    }
    Ok(Replayed {
        game,
        warnings,
        unsettled,
    })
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

fn start(draft: &Draft, rules: Rules, warnings: &mut Vec<Warning>) -> Result<Position, Fault> {
    let Some(tag) = draft.tag("FEN").filter(|tag| !tag.value.trim().is_empty()) else {
        return Ok(Position::start(rules));
    };
    let mut fen = tag.value.trim().to_owned();
    if fen.starts_with('?') {
        fen.replace_range(
            ..1,
            if rules.first_to_move() == Color::White {
                "W"
            } else {
                "B"
            },
        );
        warnings.push(Warning {
            line: tag.line,
            slip: Slip::UnknownTurn,
        });
    }
    let (position, crowned) = Position::from_loose_fen(rules, &fen)
        .map_err(|error| (tag.line, Problem::Fen(rules, error)))?;
    warnings.extend(crowned.into_iter().map(|name| Warning {
        line: tag.line,
        slip: Slip::Uncrowned(name),
    }));
    Ok(position)
}
