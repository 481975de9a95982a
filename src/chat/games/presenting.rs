//! Handing a game to the publisher, with a line on what the request did.

use super::publisher::Reply;
use crate::{
    chat::{context::RequestContext, error::Result, message::Visibility, text},
    club::{Change, ClubError},
    model::{GameEvent, Match, Offer},
};

/// An interaction may have five follow-ups.
const MOST_UNSEEN: usize = 2;

/// Whether the message that was clicked, if any, is this game's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    InPlace,
    Below,
}

/// Makes a change and shows it. It may be slow, since it includes the computer's answer.
pub async fn present(
    context: &RequestContext<'_>,
    placement: Placement,
    changing: impl Future<Output = std::result::Result<Change, ClubError>>,
) -> Result {
    let Change { game, events } = context
        .defer_if_slow(Visibility::Public, Box::pin(changing))
        .await?;
    let permissions = &context.request.permissions;
    let mut notes: Vec<String> = events
        .iter()
        .filter_map(|&event| note(context, &game, event))
        .collect();
    notes.dedup();
    let reply = Reply {
        clicked: context
            .clicked()
            .filter(|_| placement == Placement::InPlace)
            .map(|clicked| clicked.message),
        notes,
        missing_for_threads: permissions
            .missing_for_threads
            .as_deref()
            .unwrap_or_default(),
        ..plain_reply(context)
    };
    context.chat.publisher.reply(&game, reply).await
}

pub async fn show_again(context: &RequestContext<'_>, game: &Match) -> Result {
    let publisher = &context.chat.publisher;
    // A final board stays where it is.
    if game.has_ended() && game.is_shown() {
        context.answer(publisher.copy(game).await?).await
    } else {
        publisher.reply(game, plain_reply(context)).await
    }
}

pub async fn show_unseen(context: &RequestContext<'_>) -> Result {
    for game in context
        .club
        .unseen(context.caller)
        .await?
        .iter()
        .take(MOST_UNSEEN)
    {
        context
            .chat
            .publisher
            .show_if_unseen(game.id, context.responder, context.caller)
            .await?;
    }
    Ok(())
}

fn plain_reply<'a>(context: &RequestContext<'a>) -> Reply<'a> {
    Reply {
        is_forced_private: context.request.permissions.is_forced_private,
        ..Reply::plain(context.responder, context.caller)
    }
}

fn note(context: &RequestContext<'_>, game: &Match, event: GameEvent) -> Option<String> {
    let language = game.language;
    Some(match event {
        GameEvent::TakenBack => say!(language, "note-taken-back"),
        GameEvent::OfferDeclined(Offer::Draw) => say!(language, "note-draw-declined"),
        GameEvent::OfferDeclined(Offer::Takeback) => say!(language, "note-takeback-declined"),
        GameEvent::Started | GameEvent::PostingLost
            if game.is_running() && !game.place.can_post =>
        {
            match &context.request.permissions.missing_to_post[..] {
                [] => say!(language, "note-cannot-post"),
                missing => say!(
                    language,
                    "note-lacks-permission",
                    permissions = text::permission_names(missing, language)
                ),
            }
        }
        _ => return None,
    })
}
