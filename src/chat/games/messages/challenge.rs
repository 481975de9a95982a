//! A challenge's message.

use super::board::Audience;
use crate::{
    chat::{
        control::Control,
        message::{Button, Message, Style},
        text,
    },
    i18n::Key,
    model::{ColorWish, GameAction, Match},
    picture::Diagram,
    rules::Position,
};

/// It has a picture only if the game starts from a set position.
pub fn challenge(game: &Match, audience: Audience) -> (Message, Option<Diagram>) {
    let mut message = Message::default();
    let language = game.language;
    let rules = game.rules();
    let host = text::name(&game.host, language);
    if let Some(ending) = game.ending() {
        let guest = game
            .guest
            .as_ref()
            .map(|guest| text::name(guest, language))
            .unwrap_or_default();
        let key = Key::built(format!("challenge-{}", <&str>::from(ending.reason)));
        return (
            Message::public(say!(language, key, host = host, guest = guest)),
            None,
        );
    }
    let invitation = match &game.guest {
        Some(guest) => {
            let key = if game.terms.rematch_of.is_some() {
                key!("challenge-rematch")
            } else {
                key!("challenge-direct")
            };
            say!(
                language,
                key,
                host = host.as_str(),
                guest = audience.address(&mut message, guest, language)
            )
        }
        None => say!(language, "challenge-open", host = host.as_str()),
    };
    let is_set_up = game.start_position() != Position::start(rules);
    let mut terms = vec![
        text::clock_name(game.terms.clock, language),
        say!(
            language,
            if game.terms.rated {
                key!("challenge-rated")
            } else {
                key!("challenge-unrated")
            }
        ),
    ];
    let wish = game.terms.color.filter(|&wish| wish != ColorWish::Random);
    terms.extend(wish.map(|wish| {
        say!(
            language,
            "challenge-color",
            host = host.as_str(),
            color = <&str>::from(wish)
        )
    }));
    terms.extend(is_set_up.then(|| say!(language, "challenge-position")));
    terms.extend(
        game.terms
            .thread
            .then(|| say!(language, "challenge-thread")),
    );
    terms.extend(
        game.deadline()
            .map(|at| say!(language, "challenge-expires", when = text::countdown(at))),
    );
    let summary = say!(language, Key::built(format!("summary-{rules}")));
    message.text = format!(
        "{invitation}\n**{}**: {summary}\n-# {}",
        text::rules_name(rules, language),
        terms.join(" · ")
    );

    let button = |key: Key, control| Button::new(say!(language, key), &control);
    let accept = button(
        key!("button-accept"),
        Control::of(game, GameAction::AcceptChallenge),
    )
    .style(Style::Yes);
    let decline = game
        .guest
        .as_ref()
        .map(|_| button(key!("button-decline"), Control::Decline(game.id)));
    let message = message.buttons(
        [
            Some(accept),
            decline,
            Some(button(key!("button-cancel"), Control::Cancel(game.id))),
        ]
        .into_iter()
        .flatten(),
    );
    (
        message,
        is_set_up.then(|| Diagram::new(game.start_position())),
    )
}
