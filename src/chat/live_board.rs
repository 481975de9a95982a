//! Handing what a request did to the publisher.

use super::{Call, Reply, Result, Visibility, text};
use crate::model::{Offer, Stage, Table};

/// Enough of a table to tell afterwards what a request did to it.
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

    pub fn of(table: &Table) -> Self {
        let (plies, offer) = (table.game.moves().len(), table.offers.open().map(|(offer, _)| offer));
        Self { stage: table.stage(), can_post: table.place.can_post, plies, revision: table.revision, offer }
    }
}

/// Whether the message that was clicked, if any, is this table's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    InPlace,
    Below,
}

impl Call<'_> {
    /// Shows what a request did. The change is already stored, so if this fails the worker shows it.
    pub(super) async fn present(&self, before: Glance, table: Table, placement: Placement) -> Result {
        let mut notes = self.notes(before, &table);
        let was_asked_for_draw = table.awaits_computer() && table.offers.open().is_some();
        let answered = self.patiently(Visibility::Public, self.club.consult_computer(table.clone())).await;
        let table =
            answered.inspect_err(|error| tracing::error!(%error, "the computer could not move")).unwrap_or(table);
        if was_asked_for_draw && table.stage() == Stage::Running && table.offers.open().is_none() {
            notes.push(say!(table.language, "note-draw-declined"));
        }
        let surroundings = &self.request.surroundings;
        let reply = Reply {
            clicked: self.clicked().filter(|_| placement == Placement::InPlace).map(|clicked| clicked.message),
            notes,
            missing_for_threads: surroundings.missing_for_threads.as_deref().unwrap_or_default(),
            is_forced_private: surroundings.is_forced_private,
            ..Reply::plain(self.responder, self.actor)
        };
        self.chat.publisher.reply(&table, reply).await
    }

    /// Sends a table's board again.
    pub(super) async fn show_again(&self, table: &Table) -> Result {
        let is_on_record = table.stage() == Stage::Over && table.is_shown();
        if !is_on_record {
            let is_forced_private = self.request.surroundings.is_forced_private;
            return self
                .chat
                .publisher
                .reply(table, Reply { is_forced_private, ..Reply::plain(self.responder, self.actor) })
                .await;
        }
        self.answer(self.chat.publisher.copy(table).await?).await
    }

    pub(super) async fn show_unseen(&self) -> Result {
        // An interaction may have five follow-ups.
        for table in self.club.unseen(self.actor).await?.iter().take(2) {
            self.chat.publisher.show_if_unseen(table.id, self.responder, self.actor).await?;
        }
        Ok(())
    }

    fn notes(&self, before: Glance, table: &Table) -> Vec<String> {
        let (after, language, missing) =
            (Glance::of(table), table.language, &self.request.surroundings.missing_to_post);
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
