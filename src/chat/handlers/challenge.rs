//! `/challenge` and Rematch.

use crate::{
    chat::{
        RequestContext, Result, Value,
        live_board::{Glance, Placement},
    },
    club::Proposal,
    engine::Level,
    model::{Match, Player, PlayerId, Refusal, TimeControl},
};

pub async fn challenge(context: &RequestContext<'_>) -> Result {
    let opponent = opponent(context)?;
    require_visible(context, opponent.as_ref())?;
    let proposal = Proposal {
        opponent,
        rules: context.parsed("rules")?,
        fen: context.text("position"),
        color: context.parsed("color")?,
        clock: TimeControl::parse_optional(context.text("clock").unwrap_or_default())?,
        rated: context.flag("rated"),
        thread: context.flag("thread"),
        may_hold_threads: context.request.permissions.missing_for_threads.is_some(),
    };
    let game = context.club.challenge(context.actor, proposal).await?;
    context.present(Glance::NEW, game, Placement::Below).await
}

/// Naming a level, or being alone with the bot, is as good as naming the bot.
fn opponent(context: &RequestContext<'_>) -> Result<Option<Player>> {
    let level = match context.option("level") {
        Some(&Value::Number(number)) => {
            Some(number.try_into().ok().and_then(Level::new).ok_or(Refusal::BadOption("level"))?)
        }
        _ => None,
    };
    let computer = Player::new(PlayerId::computer(level.unwrap_or_default()), "");
    let is_alone = context.request.permissions.is_alone;
    match context.option("opponent") {
        Some(Value::Computer) => Ok(Some(computer)),
        None => Ok((level.is_some() || is_alone).then_some(computer)),
        Some(Value::Member(_)) if level.is_some() => Err(Refusal::LevelNeedsComputer.into()),
        Some(Value::Member(member)) if is_alone && member.id != context.actor.player.id => {
            Err(Refusal::NobodyElseHere.into())
        }
        Some(Value::Member(member)) => Ok(Some(member.clone())),
        Some(_) => Err(Refusal::ChallengeBot.into()),
    }
}

/// The final board that was clicked stays as it is.
pub async fn rematch(context: &RequestContext<'_>, old: Match) -> Result {
    require_visible(context, old.opponent_of(context.actor.player.id))?;
    let game = context.club.rematch(context.actor, old).await?;
    context.present(Glance::NEW, game, Placement::Below).await
}

/// Only the computer can answer a challenge that nobody else sees.
fn require_visible(context: &RequestContext<'_>, opponent: Option<&Player>) -> Result {
    let is_for_a_person = opponent.is_none_or(|opponent| opponent.id.is_member());
    if is_for_a_person && context.request.permissions.is_forced_private {
        return Err(Refusal::RepliesArePrivate.into());
    }
    Ok(())
}
