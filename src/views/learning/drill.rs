//! A drill's name, its goal and its result.

use crate::{
    engine::drills::Drill,
    i18n::Key,
    model::{Language, Match},
    views::sentence::{Part, Sentence},
};

pub fn name(drill: Drill, language: Language) -> String {
    say!(language, Key::built(format!("drill-name-{}", drill.name)))
}

/// For a list of drills.
pub fn label(drill: Drill, language: Language) -> String {
    say!(
        language,
        "drill-label",
        name = name(drill, language),
        moves = drill.moves
    )
}

/// What a drill is for while it runs, and how it went once it is won. `None` for any other game.
pub fn status(game: &Match, language: Language) -> Option<Sentence> {
    let drill = game.drill()?;
    let played = game.history.moves().len().div_ceil(2);
    let key = match game.has_beaten_computer() {
        _ if game.is_running() => key!("drill-goal"),
        Some(true) if played <= drill.moves => key!("drill-won-perfectly"),
        Some(true) => key!("drill-won"),
        _ => return None,
    };
    Some(sentence!(
        language,
        key,
        title = Part::Title(name(drill, language)),
        moves = drill.moves,
        played = played
    ))
}
