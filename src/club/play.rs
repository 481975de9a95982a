//! What a player does in a running game.

use super::{Actor, Club, Result};
use crate::{
    model::{Match, Offer, Refusal},
    rules::{Move, Notation, Position},
};

/// The legal move that `text` names.
pub(super) fn read_move(position: &Position, text: &str) -> std::result::Result<Move, Refusal> {
    let notation = text.parse::<Notation>().map_err(|error| Refusal::BadNotation(*position, error))?;
    notation.resolve(position).map_err(|error| Refusal::BadMove(*position, error))
}

impl Club {
    pub async fn play(&self, actor: &Actor, game: Match, text: &str) -> Result<Match> {
        self.update(actor, game, |game, now| {
            game.require_turn(actor.player.id)?;
            game.play(read_move(game.position(), text)?, now)
        })
        .await
    }

    pub async fn resign(&self, actor: &Actor, game: Match) -> Result<Match> {
        self.update(actor, game, |game, now| game.resign(actor.player.id, now)).await
    }

    pub async fn abort(&self, actor: &Actor, game: Match) -> Result<Match> {
        self.update(actor, game, |game, now| game.abort(actor.player.id, now)).await
    }

    pub async fn offer(&self, actor: &Actor, game: Match, offer: Offer) -> Result<Match> {
        self.update(actor, game, |game, now| game.offer(actor.player.id, offer, now)).await
    }

    pub async fn accept_offer(&self, actor: &Actor, game: Match, offer: Offer) -> Result<Match> {
        self.update(actor, game, |game, now| game.accept_offer(actor.player.id, offer, now)).await
    }

    pub async fn decline_offer(&self, actor: &Actor, game: Match, offer: Offer) -> Result<Match> {
        self.update(actor, game, |game, _| game.decline_offer(actor.player.id, offer)).await
    }
}
