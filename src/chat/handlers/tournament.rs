//! `/tournament`, its buttons, and keeping its message current.

use crate::{
    chat::{
        context::RequestContext,
        control::Control,
        delivery::{Access, unless_refused},
        error::Result,
        message::{Button, Message, Style},
        options::{FORMAT, NAME},
        service::Chat,
        views,
    },
    club::TournamentAction,
    model::{
        Posted, Task, TournamentId,
        tournament::{Format, Phase, Plan, TIME_TO_START},
    },
};

pub async fn create(context: &RequestContext<'_>) -> Result {
    let plan = Plan {
        name: context.option(NAME)?.unwrap_or_default(),
        format: context.option(FORMAT)?.unwrap_or(Format::Swiss),
        rules: context.rules().await?,
        clock: context.time_control()?,
        threads: context
            .request
            .permissions
            .missing_for_threads
            .as_ref()
            .is_some_and(Vec::is_empty),
    };
    let tournament = context.club.organise(context.actor, plan).await?;
    let posted = context
        .responder
        .answer(views::tournament::overview(&tournament))
        .await?;
    Ok(context
        .club
        .save_standings_message(tournament.id, context.chat.poster.locate(&posted).await?)
        .await?)
}

pub async fn act(
    context: &RequestContext<'_>,
    id: TournamentId,
    action: TournamentAction,
) -> Result {
    let tournament = context
        .club
        .act_on_tournament(context.actor, id, action)
        .await?;
    let message = match action {
        TournamentAction::Remove(_) => {
            views::tournament::entrants(&tournament, 0, context.language())
        }
        TournamentAction::Cancel => {
            Message::private(say!(context.language(), "tournament-cancelled"))
        }
        TournamentAction::Join | TournamentAction::Leave | TournamentAction::Start => {
            views::tournament::overview(&tournament)
        }
    };
    context.update(message).await
}

pub async fn confirm_cancelling(context: &RequestContext<'_>, id: TournamentId) -> Result {
    context
        .actor
        .require_organiser(&context.club.tournament(context.actor, id).await?)?;
    let confirm = Button::new(
        say!(context.language(), "button-call-off"),
        &Control::confirm_calling_off(id),
    )
    .style(Style::Danger);
    context
        .answer(Message::private(say!(context.language(), "tournament-confirm")).buttons([confirm]))
        .await
}

pub async fn standings(context: &RequestContext<'_>, id: TournamentId, page: usize) -> Result {
    context
        .show_private(views::tournament::standings(
            &context.club.tournament(context.actor, id).await?,
            page,
            context.language(),
        ))
        .await
}

pub async fn entrants(context: &RequestContext<'_>, id: TournamentId, page: usize) -> Result {
    let tournament = context.club.tournament(context.actor, id).await?;
    context.actor.require_organiser(&tournament)?;
    context
        .show_private(views::tournament::entrants(
            &tournament,
            page,
            context.language(),
        ))
        .await
}

/// The scheduler's part: moves the tournament on, and shows where it stands.
pub async fn advance(chat: &Chat, id: TournamentId, stamp: i64) -> Result {
    let mut next = None;
    if let Some(tournament) = chat.club.advance(id).await? {
        let channel = tournament.place.channel;
        let overview = views::tournament::overview(&tournament);
        let edited = match tournament.message {
            Some(message) => unless_refused(
                chat.poster
                    .edit(
                        &Posted::in_channel(channel, message),
                        overview.clone(),
                        Access::Channel,
                    )
                    .await,
            )?,
            None => None,
        };
        // Somebody has deleted the message.
        if edited.is_none()
            && let Some(posted) = unless_refused(
                chat.poster
                    .post(channel, overview, &format!("{id}/{stamp}"))
                    .await,
            )?
        {
            chat.club
                .save_standings_message(id, chat.poster.locate(&posted).await?)
                .await?;
        }
        if let Some(announcement) = views::tournament::winner(&tournament) {
            unless_refused(
                chat.poster
                    .post(channel, announcement, &format!("{id}/winner"))
                    .await,
            )?;
        }
        next = (tournament.phase == Phase::Open).then(|| tournament.created_at + TIME_TO_START);
    }
    Ok(chat
        .club
        .reschedule(Task::Tournament(id), stamp, next)
        .await?)
}
