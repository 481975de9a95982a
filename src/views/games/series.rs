//! How a match of several games stands.

use crate::{
    model::{Language, Match},
    rules::{ByColor, Color},
    views::{
        names::{name, score},
        sentence::Sentence,
    },
};

pub(super) fn status(game: &Match, language: Language) -> Option<Sentence> {
    let series = game.series()?;
    let ByColor { white, black } = ByColor::from_fn(|color| name(game.player(color), language));
    let won = series.half_points;
    Some(match series.leader() {
        _ if !series.is_decided() => sentence!(
            language,
            if game.is_running() {
                key!("series-during")
            } else {
                key!("series-before")
            },
            number = series.played + 1,
            games = series.games,
            white = white,
            score = score(won),
            black = black
        ),
        None => sentence!(language, "series-drawn", score = score(won)),
        Some(winner) => sentence!(
            language,
            "series-won",
            name = if winner == Color::White { white } else { black },
            score = score(ByColor::new(won[winner], won[!winner]))
        ),
    })
}
