//! `/help` and `/rules`.

use crate::chat::{
    Button, File, Message, RequestContext, Result,
    commands::COMMANDS,
    control::{Control, List},
    views::lesson,
};

pub async fn help(context: &RequestContext<'_>) -> Result {
    page(context, 0).await
}

/// The first page is about playing a friend. The second lists every command.
pub async fn page(context: &RequestContext<'_>, number: usize) -> Result {
    let language = context.language();
    let (text, label, other) = if number == 0 {
        (say!(language, "help"), "button-all-commands", 1)
    } else {
        let lines =
            COMMANDS.iter().map(|command| format!("`/{}` {}\n", command.name_in(language), command.about(language)));
        (lines.collect(), "button-back", 0)
    };
    context
        .show_private(
            Message::private(text).buttons([Button::new(say!(language, label), &Control::Page(List::Help, other))]),
        )
        .await
}

pub async fn rules(context: &RequestContext<'_>) -> Result {
    let language = context.language();
    let rules = context.club.rules_or_default(context.actor.place.scope, context.parsed("rules")?).await?;
    let theme = context.club.preferences(context.actor.player.id).await?.theme;
    let mut message = Message::private(lesson::lesson(rules, language));
    for (caption, diagram) in lesson::pictures(rules) {
        let file = context.chat.painter.board(diagram.theme(theme), language).await?;
        let description = format!("{} {}", say!(language, caption), file.description);
        message = message.file(File { name: format!("{caption}.png"), description, ..file });
    }
    context.answer(message).await
}
