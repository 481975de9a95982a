//! `/help` and `/rules`.

use crate::chat::{
    Button, Call, File, Message, Result,
    commands::COMMANDS,
    control::{Control, List},
    views::lesson,
};

pub async fn help(call: &Call<'_>) -> Result {
    page(call, 0).await
}

/// The first page is about playing a friend. The second lists every command.
pub async fn page(call: &Call<'_>, number: usize) -> Result {
    let language = call.language();
    let (text, label, other) = if number == 0 {
        (say!(language, "help"), "button-all-commands", 1)
    } else {
        let lines =
            COMMANDS.iter().map(|command| format!("`/{}` {}\n", command.name_in(language), command.about(language)));
        (lines.collect(), "button-back", 0)
    };
    call.turn_to(
        Message::private(text).buttons([Button::new(say!(language, label), &Control::Page(List::Help, other))]),
    )
    .await
}

pub async fn rules(call: &Call<'_>) -> Result {
    let language = call.language();
    let rules = call.club.rules_or_default(call.actor.place.scope, call.parsed("rules")?).await?;
    let theme = call.club.preferences(call.actor.player.id).await?.theme;
    let mut message = Message::private(lesson::lesson(rules, language));
    for (caption, diagram) in lesson::pictures(rules) {
        let file = call.chat.painter.board(diagram.theme(theme), language).await?;
        let description = format!("{} {}", say!(language, caption), file.description);
        message = message.file(File { name: format!("{caption}.png"), description, ..file });
    }
    call.answer(message).await
}
