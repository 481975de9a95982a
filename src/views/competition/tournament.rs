//! A tournament in sentences, for its message and its page.

use crate::{
    model::{
        Language,
        tournament::{Plan, Tournament},
    },
    views::{members::zone::zone_warning, sentence::Sentence},
};

/// The start on the server's clocks, so that the organiser sees how it was understood.
pub fn local_start(plan: &Plan, language: Language) -> Vec<Sentence> {
    let (Some(start), Some(zone)) = (plan.starts_at, &plan.time_zone) else {
        return Vec::new();
    };
    let local = zone.time_of_day(start).map(|time| {
        sentence!(
            language,
            "tournament-local-start",
            time = time,
            zone = zone.name()
        )
    });
    local
        .into_iter()
        .chain(zone_warning(zone, language))
        .collect()
}

/// The opening that a round plays, if it was drawn.
pub fn opening(tournament: &Tournament, round: usize, language: Language) -> Option<Sentence> {
    let opening = tournament
        .opening(round)
        .filter(|opening| !opening.moves().is_empty())?;
    let moves = opening.positions()[0].write_line(opening.moves());
    Some(sentence!(language, "board-drawn-opening", moves = moves))
}
