//! A review in plain words.

use crate::{
    chat::text,
    engine::{
        Score,
        review::{Cost, Mistake, Review},
    },
    model::Language,
    rules::{Color, pdn::move_number},
};

/// The move with its number, as in `12... e3-f4`.
pub fn numbered(review: &Review, mistake: &Mistake) -> String {
    let positions = review.game().positions();
    format!(
        "{} {}",
        move_number(&positions[0], mistake.ply),
        positions[mistake.ply].write(mistake.played)
    )
}

/// "e3-f4 loses two men to g5xe3xc1. c3-d4 kept it level."
pub fn explain(review: &Review, mistake: &Mistake, language: Language) -> String {
    let before = &review.game().positions()[mistake.ply];
    let after = &review.game().positions()[mistake.ply + 1];
    let played = text::code(&before.write(mistake.played));
    let cost = match &mistake.cost {
        Cost::Material { men, kings, line } => {
            let what = match (*men, *kings) {
                (men, 0) => say!(language, "review-men", count = men),
                (0, kings) => say!(language, "review-kings", count = kings),
                (men, kings) => say!(language, "review-pieces", count = men + kings),
            };
            say!(
                language,
                "review-loses",
                played = played,
                what = what,
                line = text::code(&after.write_line(line))
            )
        }
        Cost::Crowning(line) => {
            say!(
                language,
                "review-crowning",
                played = played,
                line = text::code(&after.write_line(line))
            )
        }
        Cost::MissedMaterial => say!(language, "review-missed", played = played),
        Cost::Position => say!(language, "review-weakens", played = played),
    };
    let kept = match mistake.kept.expectation() {
        0.85.. => key!("review-was-winning"),
        0.62.. => key!("review-kept-lead"),
        0.38.. => key!("review-kept-level"),
        _ => key!("review-held-longer"),
    };
    format!(
        "{cost} {}",
        say!(
            language,
            kept,
            better = text::code(&before.write(mistake.better))
        )
    )
}

/// How a position stands, given the score of the side to move.
pub fn verdict(score: Score, turn: Color, language: Language) -> String {
    let (leader, lead) = if score.points() >= 0 {
        (turn, score)
    } else {
        (!turn, -score)
    };
    let key = match (lead.plies_to_end(), lead.expectation()) {
        (Some(_), _) => key!("verdict-wins"),
        (_, 0.85..) => key!("verdict-winning"),
        (_, 0.62..) => key!("verdict-better"),
        _ => key!("verdict-level"),
    };
    say!(
        language,
        key,
        color = text::color_key(leader),
        moves = lead.plies_to_end().unwrap_or(0).div_ceil(2)
    )
}
