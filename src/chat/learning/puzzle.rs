//! Setting puzzles. The channel sees the question, and each member answers in private.

use super::messages::puzzle::{task, with_moves};
use crate::{
    chat::{
        context::RequestContext,
        delivery::unless_refused,
        error::Result,
        message::Message,
        options::{DAILY, DIFFICULTY, MOTIF},
        service::Chat,
    },
    club::{SetFor, WhichPuzzle},
    model::{Attempt, ChannelId, Language, Posted, Preferences, ServerId, Task, Wish},
    rules::{Rules, Square},
};

pub async fn puzzle(context: &RequestContext<'_>) -> Result {
    let which = match context.option(DAILY)? {
        Some(true) => WhichPuzzle::Daily,
        _ => WhichPuzzle::Wished(Wish {
            grade: context
                .option(DIFFICULTY)?
                .map(|difficulty| difficulty as u8),
            motif: context.option(MOTIF)?,
        }),
    };
    let rules = context.rules().await?;
    let language = context.club.public_language(context.caller).await?;
    let attempt = context
        .club
        .set_puzzle(context.caller, rules, which, SetFor::Channel)
        .await?;
    context
        .answer(question(context.chat, &attempt, language).await?)
        .await
}

/// A puzzle for the asker alone.
pub async fn set_privately(
    context: &RequestContext<'_>,
    rules: Rules,
    which: WhichPuzzle,
) -> Result {
    let attempt = context
        .club
        .set_puzzle(context.caller, rules, which, SetFor::Asker)
        .await?;
    ask(context, task(&attempt, context.language()), &attempt, &[]).await
}

pub async fn post_daily(chat: &Chat, server: ServerId, stamp: i64) -> Result {
    let daily = chat.club.set_daily_puzzle(server).await?;
    let now = chat.club.now();
    if let Some((attempt, channel, language)) = &daily {
        post(chat, attempt, *channel, *language).await?;
    }
    Ok(chat
        .club
        .reschedule(
            Task::DailyPuzzle(server),
            stamp,
            daily.map(|_| now.next_midnight()),
        )
        .await?)
}

/// Posts a daily puzzle, once however often it is called. `None` means that the channel refused it.
pub async fn post(
    chat: &Chat,
    attempt: &Attempt,
    channel: ChannelId,
    language: Language,
) -> Result<Option<Posted>> {
    let message = question(chat, attempt, language).await?;
    let key = format!("{channel}/{}", attempt.id.day().unwrap_or_default());
    Ok(unless_refused(
        chat.poster.post(channel, message, &key).await,
    )?)
}

/// A puzzle for a channel.
pub async fn question(chat: &Chat, attempt: &Attempt, language: Language) -> Result<Message> {
    let message = Message::public(task(attempt, language));
    let (message, diagram) = with_moves(message, attempt, &[], Preferences::default(), language);
    Ok(message.file(chat.painter.board(diagram, language).await?))
}

/// Asks the solver for their move.
pub async fn ask(
    context: &RequestContext<'_>,
    text: String,
    attempt: &Attempt,
    chosen: &[Square],
) -> Result {
    let (message, diagram) = with_moves(
        Message::private(text),
        attempt,
        chosen,
        context.preferences().await?,
        context.language(),
    );
    context.show_board(message, diagram).await
}
