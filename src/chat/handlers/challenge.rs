//! `/challenge` and Rematch.

use crate::{
    chat::{
        Call, Result, Value,
        live_board::{Glance, Placement},
    },
    club::Proposal,
    engine::Level,
    model::{Clock, Player, PlayerId, Refusal, Table},
};

pub async fn challenge(call: &Call<'_>) -> Result {
    let opponent = opponent(call)?;
    require_visible(call, opponent.as_ref())?;
    let proposal = Proposal {
        opponent,
        rules: call.parsed("rules")?,
        fen: call.text("position"),
        color: call.parsed("color")?,
        clock: Clock::parse_optional(call.text("clock").unwrap_or_default())?,
        rated: call.flag("rated"),
        thread: call.flag("thread"),
        may_hold_threads: call.request.surroundings.missing_for_threads.is_some(),
    };
    let table = call.club.challenge(call.actor, proposal).await?;
    call.present(Glance::NEW, table, Placement::Below).await
}

/// Naming a level, or being alone with the bot, is as good as naming the bot.
fn opponent(call: &Call<'_>) -> Result<Option<Player>> {
    let level = match call.option("level") {
        Some(&Value::Number(number)) => {
            Some(number.try_into().ok().and_then(Level::new).ok_or(Refusal::BadOption("level"))?)
        }
        _ => None,
    };
    let computer = Player::new(PlayerId::computer(level.unwrap_or_default()), "");
    let is_alone = call.request.surroundings.is_alone;
    match call.option("opponent") {
        Some(Value::Computer) => Ok(Some(computer)),
        None => Ok((level.is_some() || is_alone).then_some(computer)),
        Some(Value::Member(_)) if level.is_some() => Err(Refusal::LevelNeedsComputer.into()),
        Some(Value::Member(member)) if is_alone && member.id != call.actor.player.id => {
            Err(Refusal::NobodyElseHere.into())
        }
        Some(Value::Member(member)) => Ok(Some(member.clone())),
        Some(_) => Err(Refusal::ChallengeBot.into()),
    }
}

/// The final board that was clicked stays as it is.
pub async fn rematch(call: &Call<'_>, old: Table) -> Result {
    require_visible(call, old.opponent_of(call.actor.player.id))?;
    let table = call.club.rematch(call.actor, old).await?;
    call.present(Glance::NEW, table, Placement::Below).await
}

/// Only the computer can answer a challenge that nobody else sees.
fn require_visible(call: &Call<'_>, opponent: Option<&Player>) -> Result {
    let is_for_a_person = opponent.is_none_or(|opponent| opponent.id.is_member());
    if is_for_a_person && call.request.surroundings.is_forced_private {
        return Err(Refusal::RepliesArePrivate.into());
    }
    Ok(())
}
