//! How a game ended, and the buttons that look back on it.

use crate::{
    chat::{
        control::Control,
        message::{Button, Style},
        text,
    },
    i18n::Key,
    model::{Ending, Language, Match, Reason, Tally},
    rules::{ByColor, Color, Countdown, DrawRule, Outcome},
};

pub fn buttons(game: &Match) -> Vec<Button> {
    let rematch = Button::new(
        say!(game.language, "button-rematch"),
        &Control::Rematch(game.id),
    )
    .style(Style::Yes);
    game.terms
        .tournament
        .is_none()
        .then_some(rematch)
        .into_iter()
        .chain(look_back_buttons(game, game.language))
        .collect()
}

/// The buttons that look back on a finished game.
pub fn look_back_buttons(game: &Match, language: Language) -> Vec<Button> {
    let buttons = [
        (key!("button-replay"), Control::Replay(game.id)),
        (key!("button-review"), Control::Review(game.id)),
    ];
    let buttons = buttons
        .into_iter()
        .filter(|_| !game.history.moves().is_empty());
    buttons
        .map(|(key, control)| Button::new(say!(language, key), &control))
        .collect()
}

pub fn sentence(game: &Match, ending: Ending, language: Language) -> String {
    if let (Reason::DrawRule, Some(Outcome::Drawn(rule))) = (ending.reason, game.history.outcome())
    {
        let key = match rule {
            DrawRule::EqualKings => key!("ending-equal-kings"),
            DrawRule::KingMoves => key!("ending-king-moves"),
            DrawRule::Ending => key!("ending-few-pieces"),
            DrawRule::Repetition => key!("ending-repetition"),
        };
        let limit = game
            .history
            .countdowns()
            .find(|count| count.plies_left() == 0)
            .map_or(0, Countdown::limit);
        return say!(language, key, limit = limit);
    }
    let winner = ending.winner.unwrap_or(Color::White);
    let [winner, loser] = [winner, !winner].map(|color| text::name(game.player(color), language));
    say!(
        language,
        Key::built(format!("ending-{}", <&str>::from(ending.reason))),
        winner = winner,
        loser = loser
    )
}

pub fn score_line(game: &Match, score: Tally) -> String {
    let ByColor { white, black } =
        ByColor::from_fn(|color| text::name(game.player(color), game.language));
    let [ours, theirs] =
        [score.wins, score.losses].map(|wins| text::points(2 * wins + score.draws));
    say!(
        game.language,
        "board-score",
        white = white,
        black = black,
        score = format!("{ours} – {theirs}")
    )
}

pub fn rating_line(game: &Match, language: Language) -> Option<String> {
    let Some(changes) = game.rating_changes() else {
        let has_own_result = game
            .ending()
            .is_some_and(|ending| ending.reason.has_result());
        let was_skipped = has_own_result
            && game.counts_for_rating()
            && game.players().all(|player| player.id.is_member());
        return was_skipped.then(|| say!(language, "board-too-quick-to-rate"));
    };
    let ByColor { white, black } = ByColor::from_fn(|color| {
        let change = changes[color];
        format!(
            "{} {} ({:+})",
            text::name(game.player(color), language),
            change.after,
            change.after - change.before
        )
    });
    Some(say!(
        language,
        "board-ratings",
        white = white,
        black = black
    ))
}
