//! Handing what a request did to the publisher.

use super::{Reply, RequestContext, Result, Visibility, text};
use crate::model::{Match, Offer, Stage};

/// Enough of a game to tell afterwards what a request did to it.
#[derive(Clone, Copy)]
pub(super) struct Glance {
    stage: Stage,
    can_post: bool,
    plies: usize,
    revision: i64,
    offer: Option<Offer>,
}

impl Glance {
    pub const NEW: Self = Self { stage: Stage::Proposed, can_post: true, plies: 0, revision: 0, offer: None };

    pub fn of(game: &Match) -> Self {
        let (plies, offer) = (game.history.moves().len(), game.offers.open().map(|(offer, _)| offer));
        Self { stage: game.stage(), can_post: game.place.can_post, plies, revision: game.revision, offer }
    }
}

/// Whether the message that was clicked, if any, is this game's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    InPlace,
    Below,
}

impl RequestContext<'_> {
    /// Shows what a request did. The change is already stored, so if this fails the worker shows it.
    pub(super) async fn present(&self, before: Glance, game: Match, placement: Placement) -> Result {
        let mut notes = self.notes(before, &game);
        let was_asked_for_draw = game.awaits_computer() && game.offers.open().is_some();
        let answered = self.defer_if_slow(Visibility::Public, self.club.consult_computer(game.clone())).await;
        let game = answered.inspect_err(|error| tracing::error!(%error, "the computer could not move")).unwrap_or(game);
        if was_asked_for_draw && game.stage() == Stage::Running && game.offers.open().is_none() {
            notes.push(say!(game.language, "note-draw-declined"));
        }
        let permissions = &self.request.permissions;
        let reply = Reply {
            clicked: self.clicked().filter(|_| placement == Placement::InPlace).map(|clicked| clicked.message),
            notes,
            missing_for_threads: permissions.missing_for_threads.as_deref().unwrap_or_default(),
            is_forced_private: permissions.is_forced_private,
            ..Reply::plain(self.responder, self.actor)
        };
        self.chat.publisher.reply(&game, reply).await
    }

    /// Sends a game's board again.
    pub(super) async fn show_again(&self, game: &Match) -> Result {
        let is_on_record = game.stage() == Stage::Over && game.is_shown();
        if !is_on_record {
            let is_forced_private = self.request.permissions.is_forced_private;
            return self
                .chat
                .publisher
                .reply(game, Reply { is_forced_private, ..Reply::plain(self.responder, self.actor) })
                .await;
        }
        self.answer(self.chat.publisher.copy(game).await?).await
    }

    pub(super) async fn show_unseen(&self) -> Result {
        // An interaction may have five follow-ups.
        for game in self.club.unseen(self.actor).await?.iter().take(2) {
            self.chat.publisher.show_if_unseen(game.id, self.responder, self.actor).await?;
        }
        Ok(())
    }

    fn notes(&self, before: Glance, game: &Match) -> Vec<String> {
        let (after, language, missing) = (Glance::of(game), game.language, &self.request.permissions.missing_to_post);
        let mut notes = Vec::new();
        if after.plies < before.plies {
            notes.push(say!(language, "note-taken-back"));
        }
        if after.offer.is_none() && after.revision == before.revision {
            notes.extend(before.offer.map(|offer| match offer {
                Offer::Draw => say!(language, "note-draw-declined"),
                Offer::Takeback => say!(language, "note-takeback-declined"),
            }));
        }
        if after.stage == Stage::Running && !after.can_post && (before.can_post || before.stage == Stage::Proposed) {
            notes.push(match missing[..] {
                [] => say!(language, "note-cannot-post"),
                _ => say!(language, "note-lacks-permission", permissions = text::permission_names(missing, language)),
            });
        }
        notes
    }
}
