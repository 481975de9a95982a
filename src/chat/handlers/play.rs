//! Moves, offers and everything else that changes a game.

use super::puzzle;
use crate::{
    chat::{
        ChatError, RequestContext, Result,
        control::Path,
        live_board::{Glance, Placement},
        views::taps::{self, Tapped},
    },
    club::{ClubError, Purpose},
    model::{Match, Offer},
};

pub enum Deed<'a> {
    Accept,
    Decline,
    Cancel,
    Move(&'a str),
    Resign,
    Abort,
    Offer(Offer),
    Agree(Offer),
    Refuse(Offer),
}

pub async fn perform(context: &RequestContext<'_>, game: Match, deed: Deed<'_>) -> Result {
    let (club, actor, before) = (context.club, context.actor, Glance::of(&game));
    let game = match deed {
        Deed::Accept => club.accept(actor, game).await,
        Deed::Decline => club.decline(actor, game).await,
        Deed::Cancel => club.cancel(actor, game).await,
        Deed::Move(text) => club.play(actor, game, text).await,
        Deed::Resign => club.resign(actor, game).await,
        Deed::Abort => club.abort(actor, game).await,
        Deed::Offer(offer) => club.offer(actor, game, offer).await,
        Deed::Agree(offer) => club.accept_offer(actor, game, offer).await,
        Deed::Refuse(offer) => club.decline_offer(actor, game, offer).await,
    };
    context.present(before, game?, Placement::InPlace).await
}

/// With no game here, or with `game` set to it, a move is for the channel's puzzle.
pub async fn typed_move(context: &RequestContext<'_>) -> Result {
    let text = context.text("move").unwrap_or_default();
    match context.find_game(Purpose::Move).await {
        Ok(game) => perform(context, game, Deed::Move(text)).await,
        Err(ChatError::Club(ClubError::Refused(refusal))) if puzzle::may_be_meant(context, &refusal) => {
            puzzle::try_move(context, context.club.attempt(context.actor).await?.ok_or(refusal)?, text).await
        }
        Err(error) => Err(error),
    }
}

pub async fn tap(context: &RequestContext<'_>, game: Match, revision: i64, path: &Path) -> Result {
    game.require_seat(context.actor.player.id)?;
    game.require_revision(revision)?;
    game.require_turn(context.actor.player.id)?;
    match taps::read(game.position(), path)? {
        Tapped::Move(text) => perform(context, game, Deed::Move(&text)).await,
        Tapped::Squares(chosen) => {
            context.chat.publisher.show_choice(&game, &chosen, context.responder, context.actor).await
        }
    }
}

/// Which move a takeback undoes depends on the position. A draw is the same from any board.
pub async fn agree(context: &RequestContext<'_>, game: Match, offer: Offer, revision: i64) -> Result {
    if offer == Offer::Takeback && game.offers.open().is_some() {
        game.require_revision(revision)?;
    }
    perform(context, game, Deed::Agree(offer)).await
}

pub async fn resign(context: &RequestContext<'_>) -> Result {
    perform(context, context.find_game(Purpose::Act).await?, Deed::Resign).await
}

pub async fn draw(context: &RequestContext<'_>) -> Result {
    perform(context, context.find_game(Purpose::Act).await?, Deed::Offer(Offer::Draw)).await
}

pub async fn takeback(context: &RequestContext<'_>) -> Result {
    perform(context, context.find_game(Purpose::Act).await?, Deed::Offer(Offer::Takeback)).await
}

pub async fn abort(context: &RequestContext<'_>) -> Result {
    perform(context, context.find_game(Purpose::Act).await?, Deed::Abort).await
}
