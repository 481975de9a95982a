//! `/help` and `/rules`.

use super::messages::lesson;
use crate::chat::{
    commands::Command,
    context::RequestContext,
    control::{Control, List},
    error::Result,
    message::{Button, File, Message, Style},
};

/// The first page is about playing a friend. The second lists every command.
pub async fn page(context: &RequestContext<'_>, number: usize) -> Result {
    let language = context.language();
    let (text, label, other) = if number == 0 {
        (say!(language, "help"), key!("button-all-commands"), 1)
    } else {
        let lines = Command::ALL.iter().map(|command| {
            format!(
                "`/{}` {}\n",
                command.name_in(language),
                command.about(language)
            )
        });
        (lines.collect(), key!("button-back"), 0)
    };
    let learn = Button::new(say!(language, "button-learn"), &Control::Learn).style(Style::Yes);
    let turn_page = Button::new(
        say!(language, label),
        &Control::Page {
            list: List::Help,
            number: other,
        },
    );
    context
        .show_private(Message::private(text).buttons([learn, turn_page]))
        .await
}

pub async fn rules(context: &RequestContext<'_>) -> Result {
    let language = context.language();
    let rules = context.rules().await?;
    let theme = context.preferences().await?.theme;
    let mut message = Message::private(lesson::lesson(rules, language));
    for (caption, diagram) in lesson::pictures(rules) {
        let file = context.picture(diagram.theme(theme)).await?;
        let description = format!("{} {}", say!(language, caption), file.description);
        message = message.file(File {
            name: format!("{}.png", caption.as_str()),
            description,
            ..file
        });
    }
    context.answer(message).await
}
