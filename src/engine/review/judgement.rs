//! Judging a finished game from a search of each of its positions.

use crate::engine::{
    analysis::{Limits, Score},
    exchanges::{exchanges, material_matters},
    searcher::Engine,
};
use crate::rules::{Color, Game, Move, Notation, Position, generator};

/// The positions searched for a whole game, and the most for any one position.
const GAME_NODES: u64 = 20_000_000;
const POSITION_NODES: u64 = 300_000;
const LINE_PLIES: usize = 10;
/// A move is a mistake if it lowers the expected result, from 0 to 1, by at least this much.
const MISTAKE: f32 = 0.14;
const MOST_MISTAKES: usize = 3;
/// A move that lowers the expected result by this much scores 37% (1/e) for accuracy.
const ACCURACY_SCALE: f32 = 0.15;

/// The prefix of a stored score that is exact.
const EXACT: &str = "=";

/// What a search made of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub score: Score,
    /// Whether the endgame tables prove the score.
    pub is_exact: bool,
    pub line: Vec<Move>,
}

impl Evaluation {
    /// The evaluation of the position after `plies` of `game`.
    pub fn of(engine: &mut Engine, game: &Game, plies: usize) -> Self {
        let nodes = (GAME_NODES / game.positions().len() as u64).min(POSITION_NODES);
        let game = game.up_to(plies);
        let is_drawn = game
            .outcome()
            .is_some_and(|outcome| outcome.winner().is_none());
        match engine.analyse(&game, Limits::nodes(nodes)) {
            Some(found) => Self {
                score: if is_drawn { Score(0) } else { found.score() },
                is_exact: found.is_exact(),
                line: found.line().iter().copied().take(LINE_PLIES).collect(),
            },
            None => Self {
                score: Score::at_end(game.position(), 0),
                is_exact: false,
                line: Vec::new(),
            },
        }
    }
}

/// What a mistake costs, in the terms that a player would use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The opponent wins these pieces by playing `line`.
    Material {
        men: u32,
        kings: u32,
        line: Vec<Move>,
    },
    /// The opponent makes a king by playing this line.
    Crowning(Vec<Move>),
    MissedMaterial,
    Position,
}

impl Cost {
    /// What `played` costs when the opponent goes on with `reply`.
    pub fn of(start: Position, played: Move, reply: &[Move]) -> Self {
        if !material_matters(&start) {
            return Self::Position;
        }
        let line = [&[played], reply].concat();
        if let Some(losing) = exchanges(start, &line)
            .into_iter()
            .find(|exchange| exchange.balance() < 0)
        {
            let pieces = (-losing.pieces()).max(0);
            let kings = (-losing.kings).max(0);
            return Self::Material {
                men: (pieces - kings).max(0) as u32,
                kings: kings as u32,
                line: line[1..losing.plies].to_vec(),
            };
        }
        let crowning = reply
            .iter()
            .step_by(2)
            .take(3)
            .position(|theirs| theirs.crowns());
        crowning.map_or(Self::Position, |turn| {
            Self::Crowning(reply[..=2 * turn].to_vec())
        })
    }
}

impl Mistake {
    /// Whether another move, which scores `score` for the mover, is nearly as good as
    /// `self.better`.
    pub fn is_mended_by(&self, score: Score) -> bool {
        self.kept.expectation() - score.expectation() < MISTAKE / 3.0
    }
}

/// One of the moves that decided a game.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub ply: usize,
    pub played: Move,
    pub better: Move,
    /// The score that the better move kept.
    pub kept: Score,
    /// Whether the endgame tables prove that score.
    pub is_exact: bool,
    pub cost: Cost,
}

#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// One for each position.
    evaluations: Vec<Evaluation>,
}

impl Review {
    pub fn new(game: Game, evaluations: Vec<Evaluation>) -> Option<Self> {
        (evaluations.len() == game.positions().len()).then_some(Self { game, evaluations })
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// White's score in each position.
    pub fn scores(&self) -> impl Iterator<Item = Score> {
        let seen_by_white = |(position, evaluation): (&Position, &Evaluation)| match position.turn()
        {
            Color::White => evaluation.score,
            Color::Black => -evaluation.score,
        };
        self.game
            .positions()
            .iter()
            .zip(&self.evaluations)
            .map(seen_by_white)
    }

    /// How much a move lowered its player's expected result, or `None` if it was forced.
    fn loss(&self, ply: usize) -> Option<f32> {
        let before = &self.evaluations[ply];
        let after = &self.evaluations[ply + 1];
        let is_best = before.line.first() == self.game.moves().get(ply);
        let loss = if is_best {
            0.0
        } else {
            (before.score.expectation() - (-after.score).expectation()).max(0.0)
        };
        (generator::count(&self.game.positions()[ply]) > 1).then_some(loss)
    }

    /// From 0 to 100, over the moves in which `color` had a choice.
    pub fn accuracy(&self, color: Color) -> Option<u32> {
        let plies =
            (0..self.game.moves().len()).filter(|&ply| self.game.positions()[ply].turn() == color);
        let marks: Vec<f32> = plies
            .filter_map(|ply| self.loss(ply))
            .map(|loss| (-loss / ACCURACY_SCALE).exp())
            .collect();
        (!marks.is_empty())
            .then(|| (100.0 * marks.iter().sum::<f32>() / marks.len() as f32).round() as u32)
    }

    /// The move at `ply`, if it is a mistake.
    pub fn mistake(&self, ply: usize) -> Option<Mistake> {
        let played = *self.game.moves().get(ply)?;
        self.loss(ply).filter(|&loss| loss >= MISTAKE)?;
        let best = &self.evaluations[ply];
        Some(Mistake {
            ply,
            played,
            better: *best.line.first()?,
            kept: best.score,
            is_exact: best.is_exact,
            cost: self.cost(ply, played),
        })
    }

    /// The costliest mistakes, in the order in which they were played.
    pub fn turning_points(&self) -> Vec<Mistake> {
        let mut plies: Vec<(usize, f32)> = (0..self.game.moves().len())
            .filter_map(|ply| Some((ply, self.loss(ply)?)))
            .collect();
        plies.sort_by(|a, b| b.1.total_cmp(&a.1));
        plies.truncate(MOST_MISTAKES);
        plies.sort_by_key(|&(ply, _)| ply);
        plies
            .into_iter()
            .filter_map(|(ply, _)| self.mistake(ply))
            .collect()
    }

    fn cost(&self, ply: usize, played: Move) -> Cost {
        let start = self.game.positions()[ply];
        let cost = Cost::of(start, played, &self.evaluations[ply + 1].line);
        let could_gain = || {
            exchanges(start, &self.evaluations[ply].line)
                .iter()
                .any(|exchange| exchange.balance() > 0)
        };
        match cost {
            Cost::Crowning(_) | Cost::Position if material_matters(&start) && could_gain() => {
                Cost::MissedMaterial
            }
            cost => cost,
        }
    }

    /// The move played at a mistake, and the best play after it.
    pub fn played_line(&self, mistake: &Mistake) -> Vec<Move> {
        [
            &[mistake.played],
            &self.evaluations[mistake.ply + 1].line[..],
        ]
        .concat()
    }

    /// The better move at a mistake, and the best play after it.
    pub fn better_line(&self, mistake: &Mistake) -> Vec<Move> {
        self.evaluations[mistake.ply].line.clone()
    }

    /// The evaluations as text, which [`read`](Self::read) takes back.
    pub fn write_evaluations(&self) -> String {
        let line = |(position, evaluation): (&Position, &Evaluation)| {
            format!(
                "{}{} {}\n",
                if evaluation.is_exact { EXACT } else { "" },
                evaluation.score.points(),
                position.write_line(&evaluation.line)
            )
        };
        self.game
            .positions()
            .iter()
            .zip(&self.evaluations)
            .map(line)
            .collect()
    }

    pub fn read(game: Game, evaluations: &str) -> Option<Self> {
        let evaluation = |(&start, text): (&Position, &str)| {
            let mut words = text.split_whitespace();
            let mut line = Game::new(start);
            let written = words.next()?;
            let score = Score(written.trim_start_matches(EXACT).parse().ok()?);
            for word in words {
                line.push(
                    word.parse::<Notation>()
                        .ok()?
                        .resolve(line.position())
                        .ok()?,
                );
            }
            Some(Evaluation {
                score,
                is_exact: written.starts_with(EXACT),
                line: line.moves().to_vec(),
            })
        };
        let evaluations = game
            .positions()
            .iter()
            .zip(evaluations.lines())
            .map(evaluation)
            .collect::<Option<_>>()?;
        Self::new(game, evaluations)
    }
}
