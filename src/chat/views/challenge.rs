//! A challenge's message.

use super::board::Audience;
use crate::{
    chat::{Button, Message, Style, control::Control, text},
    model::{ColorWish, Table},
    picture::Diagram,
    rules::Position,
};

/// It has a picture only if the game starts from a set position.
pub fn challenge(table: &Table, audience: Audience) -> (Message, Option<Diagram>) {
    let (mut message, language, rules) = (Message::default(), table.language, table.rules());
    let host = text::name(&table.host, language);
    if let Some(ending) = table.ending {
        let guest = table.guest.as_ref().map(|guest| text::name(guest, language)).unwrap_or_default();
        let key = format!("challenge-{}", <&str>::from(ending.reason));
        return (Message::public(say!(language, key, host = host, guest = guest)), None);
    }
    let invitation = match &table.guest {
        Some(guest) => {
            let key = if table.terms.rematch_of.is_some() { "challenge-rematch" } else { "challenge-direct" };
            say!(language, key, host = host.as_str(), guest = audience.address(&mut message, guest, language))
        }
        None => say!(language, "challenge-open", host = host.as_str()),
    };
    let is_set_up = table.start_position() != Position::start(rules);
    let mut terms = vec![
        text::clock_name(table.terms.clock, language),
        say!(language, if table.terms.rated { "challenge-rated" } else { "challenge-unrated" }),
    ];
    let wish = table.terms.color.filter(|&wish| wish != ColorWish::Random);
    terms.extend(wish.map(|wish| say!(language, "challenge-color", host = host.as_str(), color = <&str>::from(wish))));
    terms.extend(is_set_up.then(|| say!(language, "challenge-position")));
    terms.extend(table.terms.thread.then(|| say!(language, "challenge-thread")));
    terms.extend(table.deadline().map(|at| say!(language, "challenge-expires", when = text::countdown(at))));
    let summary = say!(language, format!("summary-{rules}"));
    message.text =
        format!("{invitation}\n**{}**: {summary}\n-# {}", text::rules_name(rules, language), terms.join(" · "));

    let button = |key: &str, control| Button::new(say!(language, key), &control);
    let accept = button("button-accept", Control::Accept(table.id)).style(Style::Yes);
    let decline = table.guest.as_ref().map(|_| button("button-decline", Control::Decline(table.id)));
    let message = message.buttons(
        [Some(accept), decline, Some(button("button-cancel", Control::Cancel(table.id)))].into_iter().flatten(),
    );
    (message, is_set_up.then(|| Diagram::new(table.start_position())))
}
