//! `/challenge` and Rematch.

use super::presenting::{Placement, present};
use crate::{
    chat::{
        context::RequestContext,
        error::Result,
        options::{COLOR, LEVEL, OPPONENT, POSITION, RATED, RULES, THREAD, User},
    },
    club::{Proposal, WhichGame},
    engine::Level,
    model::{ColorWish, GameAction, GameId, GameRefusal, Player, PlayerId},
    rules::{Color, Position},
};

pub async fn challenge(context: &RequestContext<'_>) -> Result {
    let opponent = opponent(context)?;
    require_visible(context, opponent.as_ref())?;
    let fen = context.option(POSITION)?;
    let proposal = Proposal {
        opponent,
        rules: context.option(RULES)?,
        fen: fen.as_deref(),
        color: context.option(COLOR)?,
        clock: context.time_control()?,
        rated: context.option(RATED)?,
        thread: context.option(THREAD)?,
        may_hold_threads: context.request.permissions.missing_for_threads.is_some(),
    };
    present(
        context,
        Placement::Below,
        context.club.challenge(context.caller, proposal),
    )
    .await
}

/// A game in which the asker has the move: against the computer, or else open to anyone.
pub async fn from_position(
    context: &RequestContext<'_>,
    position: Position,
    level: Option<Level>,
) -> Result {
    let opponent = level.map(|level| Player::new(PlayerId::computer(level), ""));
    if opponent.is_none() && context.request.permissions.is_alone {
        return Err(GameRefusal::NobodyElseHere.into());
    }
    require_visible(context, opponent.as_ref())?;
    let fen = position.fen();
    let proposal = Proposal {
        opponent,
        rules: Some(position.rules()),
        fen: Some(&fen),
        color: Some(if position.turn() == Color::White {
            ColorWish::White
        } else {
            ColorWish::Black
        }),
        may_hold_threads: context.request.permissions.missing_for_threads.is_some(),
        ..Proposal::default()
    };
    present(
        context,
        Placement::Below,
        context.club.challenge(context.caller, proposal),
    )
    .await
}

/// The opponent is the computer if it is named. It is also the default if a level is given, or in a DM with the bot.
fn opponent(context: &RequestContext<'_>) -> Result<Option<Player>> {
    let level = context.option(LEVEL)?;
    let computer = Player::new(PlayerId::computer(level.unwrap_or_default()), "");
    let is_alone = context.request.permissions.is_alone;
    match context.option(OPPONENT)? {
        Some(User::Computer) => Ok(Some(computer)),
        None => Ok((level.is_some() || is_alone).then_some(computer)),
        Some(User::Member(_)) if level.is_some() => Err(GameRefusal::LevelNeedsComputer.into()),
        Some(User::Member(member)) if is_alone && member.id != context.caller.player.id => {
            Err(GameRefusal::NobodyElseHere.into())
        }
        Some(User::Member(member)) => Ok(Some(member)),
        Some(User::OtherBot) => Err(GameRefusal::ChallengeBot.into()),
    }
}

/// The final board that was clicked stays as it is.
pub async fn rematch(context: &RequestContext<'_>, id: GameId) -> Result {
    let old = context.open_game(id).await?;
    require_visible(context, old.opponent_of(context.caller.player.id))?;
    let asking = context
        .club
        .act(context.caller, WhichGame::Id(id), None, GameAction::Rematch);
    present(context, Placement::Below, asking).await
}

/// Only the computer can answer a challenge that nobody else sees.
fn require_visible(context: &RequestContext<'_>, opponent: Option<&Player>) -> Result {
    let is_for_a_person = opponent.is_none_or(|opponent| opponent.id.is_member());
    if is_for_a_person && context.request.permissions.is_forced_private {
        return Err(GameRefusal::RepliesArePrivate.into());
    }
    Ok(())
}
