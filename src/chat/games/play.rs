//! Moves, offers and everything else that changes a game.

use super::presenting::{Placement, present};
use crate::{
    chat::{
        context::RequestContext,
        control::Path,
        error::{ChatError, Result},
        learning::puzzle,
        options::MOVE,
        taps::{self, Tapped},
    },
    club::{ClubError, Purpose, read_move},
    model::{GameAction, GameId, Match, Offer},
};

async fn act(
    context: &RequestContext<'_>,
    game: Match,
    revision: Option<i64>,
    action: GameAction,
) -> Result {
    present(
        context,
        Placement::InPlace,
        context
            .club
            .act(context.caller.into(), game, revision, action),
    )
    .await
}

/// A command that acts on the asker's game here.
pub async fn command(context: &RequestContext<'_>, action: GameAction) -> Result {
    act(
        context,
        context.find_game(Purpose::Act).await?,
        None,
        action,
    )
    .await
}

/// A button that means the same from any board.
pub async fn button(context: &RequestContext<'_>, id: GameId, action: GameAction) -> Result {
    act(context, context.open_game(id).await?, None, action).await
}

/// With no game here, or with `game` set to it, a move is for the channel's puzzle.
pub async fn typed_move(context: &RequestContext<'_>) -> Result {
    let text = context.option(MOVE)?.unwrap_or_default();
    match context.find_game(Purpose::Move).await {
        Ok(game) => {
            game.require_turn(context.caller.player.id)?;
            let chosen = read_move(game.position(), &text)?;
            act(context, game, None, GameAction::Move(chosen)).await
        }
        Err(ChatError::Club(ClubError::Refused(refusal)))
            if puzzle::may_be_meant(context, &refusal) =>
        {
            let attempt = context.club.attempt(context.caller).await?.ok_or(refusal)?;
            let tried = read_move(&attempt.position()?, &text)?;
            puzzle::try_move(context, attempt, tried).await
        }
        Err(error) => Err(error),
    }
}

pub async fn tap(context: &RequestContext<'_>, id: GameId, revision: i64, path: &Path) -> Result {
    let game = context.open_game(id).await?;
    game.require_seat(context.caller.player.id)?;
    game.require_revision(revision)?;
    game.require_turn(context.caller.player.id)?;
    match taps::read(game.position(), path)? {
        Tapped::Move(chosen) => act(context, game, Some(revision), GameAction::Move(chosen)).await,
        Tapped::Squares(chosen) => {
            context
                .chat
                .publisher
                .show_choice(&game, &chosen, context.responder, context.caller)
                .await
        }
    }
}

/// Which move a takeback undoes depends on the position. A draw is the same from any board.
pub async fn accept_offer(
    context: &RequestContext<'_>,
    id: GameId,
    offer: Offer,
    revision: i64,
) -> Result {
    let game = context.open_game(id).await?;
    let depends_on_position = offer == Offer::Takeback && game.offers.open().is_some();
    act(
        context,
        game,
        depends_on_position.then_some(revision),
        GameAction::AcceptOffer(offer),
    )
    .await
}
