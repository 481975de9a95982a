//! A review in plain words, and which of its mistakes each viewer is shown.

use super::cost::{Lines, cost};
use crate::{
    club::Caller,
    engine::{
        puzzles::{self, Motif},
        review::{Comparison, Mistake, Review},
    },
    i18n::Key,
    model::{Language, Match},
    rules::{ByColor, Color},
    views::{
        names::{color_key, name},
        sentence::{Part, Sentence},
    },
};

const MOST_MISTAKES: usize = 3;
/// With the viewer's own, these fill one row of buttons.
const MOST_OF_OPPONENT: usize = 2;

/// A review as one viewer sees it.
pub struct ReviewView {
    /// Each side's accuracy, and the line that leads to the mistakes.
    pub summary: [Sentence; 2],
    /// The viewer's own come first. The computer's are not among them.
    pub mistakes: Vec<Mistake>,
    /// These are shown only on request.
    pub computers_mistakes: Vec<Mistake>,
    /// Whether the rule set has puzzles to offer next.
    pub has_puzzles: bool,
    /// The theme of the costliest mistake that has one.
    pub motif: Option<Motif>,
    names: ByColor<Sentence>,
    language: Language,
}

impl ReviewView {
    /// `game` is `None` for the review of a file.
    pub fn new(review: &Review, game: Option<&Match>, caller: &Caller) -> Self {
        let language = caller.language;
        let computer = game.and_then(Match::computer_color);
        let own = game.and_then(|game| match caller.seats(game)[..] {
            [only] => game.color_of(only.id),
            _ => None,
        });
        let names = ByColor::from_fn(|color| match game {
            Some(game) => name(game.player(color), language),
            None => sentence!(language, Key::built(format!("choice-{}", color_key(color)))),
        });
        let mistakes = listed(review, own, computer);
        let mut lessons: Vec<&Mistake> = mistakes
            .iter()
            .filter(|mistake| own.is_none_or(|own| own == mover(mistake)))
            .collect();
        lessons.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        let computers_mistakes = computer
            .map(|color| review.mistakes(color, MOST_MISTAKES))
            .unwrap_or_default();
        let lead_in = match (mistakes.is_empty(), computers_mistakes.is_empty()) {
            (true, true) => key!("review-clean"),
            (true, false) => key!("review-only-computer"),
            (false, _) if lessons.is_empty() => key!("review-only-opponent"),
            (false, _) => key!("review-decided"),
        };
        Self {
            summary: [
                accuracies(review, &names, language),
                sentence!(language, lead_in),
            ],
            motif: lessons.iter().find_map(|mistake| mistake.moves.motif()),
            has_puzzles: puzzles::exist_for(review.game().position().rules()),
            computers_mistakes,
            mistakes,
            names,
            language,
        }
    }

    /// A mistake in brief, after the name of whoever made it.
    pub fn entry(&self, review: &Review, mistake: &Mistake) -> Sentence {
        let lines = lines(review, mistake).shortened();
        self.names[mover(mistake)].clone() + ": " + explain(&mistake.moves, lines, self.language)
    }
}

fn listed(review: &Review, own: Option<Color>, computer: Option<Color>) -> Vec<Mistake> {
    let of = |color, most| {
        if Some(color) == computer {
            Vec::new()
        } else {
            review.mistakes(color, most)
        }
    };
    if let Some(own) = own {
        return [of(own, MOST_MISTAKES), of(!own, MOST_OF_OPPONENT)].concat();
    }
    let mut mistakes = Color::ALL.map(|color| of(color, MOST_MISTAKES)).concat();
    mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    mistakes.truncate(MOST_MISTAKES);
    mistakes.sort_by_key(|mistake| mistake.ply);
    mistakes
}

const fn mover(mistake: &Mistake) -> Color {
    mistake.moves.start().turn()
}

fn accuracies(review: &Review, names: &ByColor<Sentence>, language: Language) -> Sentence {
    let ByColor { white, black } = ByColor::from_fn(|color| match review.accuracy(color) {
        Some(accuracy) => names[color].clone() + &*format!(" {accuracy}%"),
        None => names[color].clone() + " –",
    });
    sentence!(
        language,
        "review-accuracy",
        title = Part::Title(say!(language, "review-accuracy-title")),
        white = white,
        black = black
    )
}

/// Writes the lines from a mistake's position, with the game's move numbers.
pub fn lines(review: &Review, mistake: &Mistake) -> Lines {
    Lines::in_game(review.game(), mistake.ply)
}

/// "12. e3-f4 loses two men to 12... g5xe3xc1. 12. c3-d4 kept it level."
pub fn explain(moves: &Comparison, lines: Lines, language: Language) -> Sentence {
    let better = moves.better();
    let kept = match better.score.expectation() {
        _ if better.is_exact && better.score.points() > 0 => key!("review-won-in"),
        _ if better.is_exact && better.score.points() == 0 => key!("review-drew"),
        0.85.. => key!("review-was-winning"),
        0.62.. => key!("review-kept-lead"),
        0.38.. => key!("review-kept-level"),
        _ => key!("review-held-longer"),
    };
    let to_win = better.score.plies_to_end().unwrap_or(0).div_ceil(2);
    let kept = sentence!(
        language,
        kept,
        better = lines.code(&better.line, 0..1),
        moves = to_win
    );
    cost(moves.cost(), moves.worse(), &better.line, lines, language) + " " + kept
}
