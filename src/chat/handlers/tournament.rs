//! `/tournament`, its buttons, and keeping its message current.

use crate::{
    chat::{Access, Button, Call, Chat, Message, Result, Style, control::Control, delivery::unless_refused, views},
    club::Steering,
    model::{
        Clock, Posted, Task, TournamentId,
        tournament::{Format, Phase, Plan, TIME_TO_START},
    },
};

pub async fn create(call: &Call<'_>) -> Result {
    let plan = Plan {
        name: call.text("name").unwrap_or_default().to_owned(),
        format: call.parsed("format")?.unwrap_or(Format::Swiss),
        rules: call.club.rules_or_default(call.actor.place.scope, call.parsed("rules")?).await?,
        clock: Clock::parse_optional(call.text("clock").unwrap_or_default())?,
        threads: call.request.surroundings.missing_for_threads.as_ref().is_some_and(Vec::is_empty),
    };
    let tournament = call.club.organise(call.actor, plan).await?;
    let posted = call.responder.answer(views::tournament::overview(&tournament)).await?;
    Ok(call.club.pin_standings(tournament.id, call.chat.poster.locate(&posted).await?).await?)
}

pub async fn steer(call: &Call<'_>, id: TournamentId, steering: Steering) -> Result {
    let tournament = call.club.steer(call.actor, id, steering).await?;
    let message = match steering {
        Steering::Remove(_) => views::tournament::entrants(&tournament, 0, call.language()),
        Steering::Cancel => Message::private(say!(call.language(), "tournament-cancelled")),
        Steering::Join | Steering::Leave | Steering::Start => views::tournament::overview(&tournament),
    };
    call.update(message).await
}

pub async fn confirm_cancelling(call: &Call<'_>, id: TournamentId) -> Result {
    call.actor.require_charge_of(&call.club.tournament(call.actor, id).await?)?;
    let confirm =
        Button::new(say!(call.language(), "button-call-off"), &Control::CallOff(id, true)).style(Style::Danger);
    call.answer(Message::private(say!(call.language(), "tournament-confirm")).buttons([confirm])).await
}

pub async fn standings(call: &Call<'_>, id: TournamentId, page: usize) -> Result {
    call.turn_to(views::tournament::standings(&call.club.tournament(call.actor, id).await?, page, call.language()))
        .await
}

pub async fn entrants(call: &Call<'_>, id: TournamentId, page: usize) -> Result {
    let tournament = call.club.tournament(call.actor, id).await?;
    call.actor.require_charge_of(&tournament)?;
    call.turn_to(views::tournament::entrants(&tournament, page, call.language())).await
}

/// The worker's part: moves the tournament on, and shows where it stands.
pub async fn advance(chat: &Chat, id: TournamentId, stamp: i64) -> Result {
    let mut next = None;
    if let Some(tournament) = chat.club.advance(id).await? {
        let (channel, overview) = (tournament.place.channel, views::tournament::overview(&tournament));
        let edited = match tournament.message {
            Some(message) => unless_refused(
                chat.poster.edit(&Posted::in_channel(channel, message), overview.clone(), Access::Channel).await,
            )?,
            None => None,
        };
        // Somebody has deleted the message.
        if edited.is_none()
            && let Some(posted) = unless_refused(chat.poster.post(channel, overview, &format!("{id}/{stamp}")).await)?
        {
            chat.club.pin_standings(id, chat.poster.locate(&posted).await?).await?;
        }
        if let Some(announcement) = views::tournament::winner(&tournament) {
            unless_refused(chat.poster.post(channel, announcement, &format!("{id}/winner")).await)?;
        }
        next = (tournament.phase == Phase::Open).then(|| tournament.created_at + TIME_TO_START);
    }
    Ok(chat.club.reschedule(Task::Tournament(id), stamp, next).await?)
}
