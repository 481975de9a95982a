//! What a player does in a running game.

use super::{Actor, Club, Result};
use crate::{
    model::{Offer, Refusal, Table},
    rules::{Move, Notation, Position},
};

/// The legal move that `text` names.
pub(super) fn read_move(position: &Position, text: &str) -> std::result::Result<Move, Refusal> {
    let notation = text.parse::<Notation>().map_err(|error| Refusal::BadNotation(*position, error))?;
    notation.resolve(position).map_err(|error| Refusal::BadMove(*position, error))
}

impl Club {
    pub async fn play(&self, actor: &Actor, table: Table, text: &str) -> Result<Table> {
        self.update(actor, table, |table, now| {
            table.require_turn(actor.player.id)?;
            table.play(read_move(table.position(), text)?, now)
        })
        .await
    }

    pub async fn resign(&self, actor: &Actor, table: Table) -> Result<Table> {
        self.update(actor, table, |table, now| table.resign(actor.player.id, now)).await
    }

    pub async fn abort(&self, actor: &Actor, table: Table) -> Result<Table> {
        self.update(actor, table, |table, now| table.abort(actor.player.id, now)).await
    }

    pub async fn offer(&self, actor: &Actor, table: Table, offer: Offer) -> Result<Table> {
        self.update(actor, table, |table, now| table.offer(actor.player.id, offer, now)).await
    }

    pub async fn accept_offer(&self, actor: &Actor, table: Table, offer: Offer) -> Result<Table> {
        self.update(actor, table, |table, now| table.accept_offer(actor.player.id, offer, now)).await
    }

    pub async fn decline_offer(&self, actor: &Actor, table: Table, offer: Offer) -> Result<Table> {
        self.update(actor, table, |table, _| table.decline_offer(actor.player.id, offer)).await
    }
}
