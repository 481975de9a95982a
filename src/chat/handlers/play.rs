//! Moves, offers and everything else that changes a table.

use super::puzzle;
use crate::{
    chat::{
        Call, Fault, Result,
        control::Path,
        live_board::{Glance, Placement},
        views::taps::{self, Tapped},
    },
    club::{Failure, Purpose},
    model::{Offer, Table},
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

pub async fn perform(call: &Call<'_>, table: Table, deed: Deed<'_>) -> Result {
    let (club, actor, before) = (call.club, call.actor, Glance::of(&table));
    let table = match deed {
        Deed::Accept => club.accept(actor, table).await,
        Deed::Decline => club.decline(actor, table).await,
        Deed::Cancel => club.cancel(actor, table).await,
        Deed::Move(text) => club.play(actor, table, text).await,
        Deed::Resign => club.resign(actor, table).await,
        Deed::Abort => club.abort(actor, table).await,
        Deed::Offer(offer) => club.offer(actor, table, offer).await,
        Deed::Agree(offer) => club.accept_offer(actor, table, offer).await,
        Deed::Refuse(offer) => club.decline_offer(actor, table, offer).await,
    };
    call.present(before, table?, Placement::InPlace).await
}

/// With no game here, or with `game` set to it, a move is for the channel's puzzle.
pub async fn typed_move(call: &Call<'_>) -> Result {
    let text = call.text("move").unwrap_or_default();
    match call.table(Purpose::Move).await {
        Ok(table) => perform(call, table, Deed::Move(text)).await,
        Err(Fault::Failure(Failure::Refused(refusal))) if puzzle::may_be_meant(call, &refusal) => {
            puzzle::try_move(call, call.club.attempt(call.actor).await?.ok_or(refusal)?, text).await
        }
        Err(fault) => Err(fault),
    }
}

pub async fn tap(call: &Call<'_>, table: Table, revision: i64, path: &Path) -> Result {
    table.require_seat(call.actor.player.id)?;
    table.require_revision(revision)?;
    table.require_turn(call.actor.player.id)?;
    match taps::read(table.position(), path)? {
        Tapped::Move(text) => perform(call, table, Deed::Move(&text)).await,
        Tapped::Squares(chosen) => call.chat.publisher.show_choice(&table, &chosen, call.responder, call.actor).await,
    }
}

/// Which move a takeback undoes depends on the position. A draw is the same from any board.
pub async fn agree(call: &Call<'_>, table: Table, offer: Offer, revision: i64) -> Result {
    if offer == Offer::Takeback && table.offers.open().is_some() {
        table.require_revision(revision)?;
    }
    perform(call, table, Deed::Agree(offer)).await
}

pub async fn resign(call: &Call<'_>) -> Result {
    perform(call, call.table(Purpose::Act).await?, Deed::Resign).await
}

pub async fn draw(call: &Call<'_>) -> Result {
    perform(call, call.table(Purpose::Act).await?, Deed::Offer(Offer::Draw)).await
}

pub async fn takeback(call: &Call<'_>) -> Result {
    perform(call, call.table(Purpose::Act).await?, Deed::Offer(Offer::Takeback)).await
}

pub async fn abort(call: &Call<'_>) -> Result {
    perform(call, call.table(Purpose::Act).await?, Deed::Abort).await
}
