//! A review in plain words.

use crate::{
    engine::{
        Analysis,
        exchanges::{Point, point_of},
        review::{Cost, Mistake, Review},
    },
    i18n::Key,
    model::Language,
    picture::Diagram,
    rules::{ByColor, Color, Game, Move, Position, pdn::move_number},
    views::{
        names::color_key,
        sentence::{Part, Sentence},
    },
};

/// More arrows than this hide each other.
const MARKED_PLIES: usize = 2;

/// Moves from `ply` of a game on, numbered as its PDN numbers them: `12... e3-f4 13. g5xe3`.
fn numbered_line(review: &Review, ply: usize, mut position: Position, line: &[Move]) -> String {
    let start = &review.game().positions()[0];
    let mut parts = Vec::new();
    for (&played, index) in line.iter().zip(ply..) {
        if index == ply || position.turn() == start.rules().first_to_move() {
            parts.push(move_number(start, index));
        }
        parts.push(position.write(played));
        position = position.after(played);
    }
    parts.join(" ")
}

/// A move at the point of a mistake, with its number.
pub fn numbered(review: &Review, mistake: &Mistake, played: Move) -> String {
    numbered_line(
        review,
        mistake.ply,
        review.game().positions()[mistake.ply],
        &[played],
    )
}

/// What a move costs. `write` writes the opponent's line.
fn cost(
    cost: &Cost,
    played: &str,
    write: impl Fn(&[Move]) -> String,
    language: Language,
) -> Sentence {
    let played = Part::Code(played.to_owned());
    match cost {
        Cost::Material { men, kings, line } => {
            let what = match (*men, *kings) {
                (men, 0) => sentence!(language, "review-men", count = men),
                (0, kings) => sentence!(language, "review-kings", count = kings),
                (men, kings) => sentence!(language, "review-pieces", count = men + kings),
            };
            sentence!(
                language,
                "review-loses",
                played = played,
                what = what,
                line = Part::Code(write(line))
            )
        }
        Cost::Crowning(line) => sentence!(
            language,
            "review-crowning",
            played = played,
            line = Part::Code(write(line))
        ),
        Cost::MissedMaterial => sentence!(language, "review-missed", played = played),
        Cost::Position => sentence!(language, "review-weakens", played = played),
    }
}

/// The answer to a try that falls short: in words, and on the board.
pub fn refutation(
    start: Position,
    tried: Move,
    reply: &[Move],
    language: Language,
) -> (Sentence, Diagram) {
    let after = start.after(tried);
    let found = Cost::of(start, tried, reply);
    let shown = match &found {
        Cost::Material { line, .. } => &line[..],
        _ => &reply[..reply.len().min(1)],
    };
    let text = match found {
        Cost::Position => sentence!(
            language,
            "try-answered",
            played = start.write(tried),
            reply = after.write_line(shown)
        ),
        _ => cost(
            &found,
            &start.write(tried),
            |line| after.write_line(line),
            language,
        ),
    };
    let mut game = Game::new(start);
    game.push(tried);
    shown.iter().for_each(|&played| game.push(played));
    (
        text,
        Diagram::after(&game, game.moves().len(), MARKED_PLIES),
    )
}

pub fn point(point: Point, language: Language) -> String {
    match point {
        Point::OnlyMove => say!(language, "point-only-move"),
        Point::WinsPieces { taken, lost } => {
            say!(language, "point-wins", taken = taken, lost = lost)
        }
        Point::Crowns => say!(language, "point-crowns"),
        Point::Saves => say!(language, "point-saves"),
    }
}

/// "12. e3-f4 loses two men to 12... g5xe3xc1. 12. c3-d4 kept it level."
pub fn explain(review: &Review, mistake: &Mistake, language: Language) -> Sentence {
    explain_with(mistake, language, |ply, line| {
        numbered_line(review, ply, review.game().positions()[ply], line)
    })
}

/// Without numbers, for a comment that stands beside the move.
pub fn comment(review: &Review, mistake: &Mistake, language: Language) -> Sentence {
    explain_with(mistake, language, |ply, line| {
        review.game().positions()[ply].write_line(line)
    })
}

/// `write` writes moves from a ply of the game on.
fn explain_with(
    mistake: &Mistake,
    language: Language,
    write: impl Fn(usize, &[Move]) -> String,
) -> Sentence {
    let played = write(mistake.ply, &[mistake.played]);
    let cost = cost(
        &mistake.cost,
        &played,
        |line| write(mistake.ply + 1, line),
        language,
    );
    let kept = match mistake.kept.expectation() {
        _ if mistake.is_exact && mistake.kept.points() > 0 => key!("review-won-in"),
        _ if mistake.is_exact && mistake.kept.points() == 0 => key!("review-drew"),
        0.85.. => key!("review-was-winning"),
        0.62.. => key!("review-kept-lead"),
        0.38.. => key!("review-kept-level"),
        _ => key!("review-held-longer"),
    };
    let better = Part::Code(write(mistake.ply, &[mistake.better]));
    let moves = mistake.kept.plies_to_end().unwrap_or(0).div_ceil(2);
    cost + " " + sentence!(language, kept, better = better, moves = moves)
}

/// How a position stands, given its analysis and the side to move.
pub fn verdict(found: &Analysis, turn: Color, language: Language) -> String {
    let score = found.score();
    let (leader, lead) = if score.points() >= 0 {
        (turn, score)
    } else {
        (!turn, -score)
    };
    let key = match (lead.plies_to_end(), lead.expectation()) {
        (Some(_), _) => key!("verdict-wins"),
        _ if found.is_exact() => key!("verdict-draw"),
        (_, 0.85..) => key!("verdict-winning"),
        (_, 0.62..) => key!("verdict-better"),
        _ => key!("verdict-level"),
    };
    say!(
        language,
        key,
        color = color_key(leader),
        moves = lead.plies_to_end().unwrap_or(0).div_ceil(2)
    )
}

/// Each side's accuracy, and the line that leads to the mistakes. `name` names a side.
pub fn summary(
    review: &Review,
    name: impl Fn(Color) -> Sentence,
    language: Language,
) -> [Sentence; 2] {
    let ByColor { white, black } = ByColor::from_fn(|color| match review.accuracy(color) {
        Some(accuracy) => name(color) + &*format!(" {accuracy}%"),
        None => name(color) + " –",
    });
    let is_clean = review.turning_points().is_empty();
    let lead_in = if is_clean {
        key!("review-clean")
    } else {
        key!("review-decided")
    };
    [
        sentence!(
            language,
            "review-accuracy",
            title = Part::Title(say!(language, "review-accuracy-title")),
            white = white,
            black = black
        ),
        sentence!(language, lead_in),
    ]
}

/// A mistake, after the name of whoever made it.
pub fn attributed(
    review: &Review,
    mistake: &Mistake,
    name: impl Fn(Color) -> Sentence,
    language: Language,
) -> Sentence {
    let mover = review.game().positions()[mistake.ply].turn();
    name(mover) + ": " + explain(review, mistake, language)
}

/// The engine's move, with its reason if that is concrete. `key` is `hint` or `analysis`.
pub fn suggestion(key: Key, position: &Position, found: &Analysis, language: Language) -> Sentence {
    const SHOWN_PLIES: usize = 6;
    let reason = point_of(*position, found.line()).map(|found| point(found, language));
    let verdict = verdict(found, position.turn(), language);
    let verdict = reason
        .into_iter()
        .chain([verdict])
        .collect::<Vec<_>>()
        .join(" ");
    let line = position.write_line(&found.line()[..found.line().len().min(SHOWN_PLIES)]);
    sentence!(
        language,
        key,
        best = position.write(found.best()),
        verdict = verdict,
        line = line
    )
}
