//! Keeping one live board for each game, near the bottom of its channel.
//!
//! Only a new message notifies anyone. So when somebody else must act, the board is sent anew and
//! the old one is deleted; otherwise the board that was clicked is updated where it is.

use super::{
    Call, Chat, Fault, Message, Permission, Result, Undelivered, text,
    views::{self, board::Audience},
    worker::unless_refused,
};
use crate::{
    club::Due,
    model::{ChannelId, Language, MessageId, Offer, Posted, Stage, Table},
};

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
        let answered = self.patiently(false, self.club.consult_computer(table.clone())).await;
        let table =
            answered.inspect_err(|error| tracing::error!(%error, "the computer could not move")).unwrap_or(table);
        if was_asked_for_draw && table.stage() == Stage::Running && table.offers.open().is_none() {
            notes.push(say!(table.language, "note-draw-declined"));
        }
        let placement = if self.clicked().is_some() { placement } else { Placement::Below };
        if table.terms.thread && table.stage() == Stage::Running {
            return self.present_in_thread(table, notes, placement).await;
        }
        let message = self.chat.board(&table, &notes, Audience::Besides(self.actor.player.id)).await?;
        let awaits_another = message.awaits.is_some_and(|next| next.is_member() && next != self.actor.player.id);
        match placement {
            Placement::InPlace if awaits_another => {
                // Even if this update is lost, the follow-up may get through.
                let _ = self.responder.update(Message::public(views::board::summary(&table))).await;
                self.send_board(&table, message, true).await
            }
            Placement::InPlace => {
                self.responder.update(message).await?;
                self.chat.note_board(&table, self.responder.last_message().await?, None).await
            }
            Placement::Below => self.send_board(&table, message, false).await,
        }
    }

    /// Sends a table's board again, and notifies no one.
    pub(super) async fn show_again(&self, table: &Table) -> Result {
        let message = self.chat.board(table, &[], Audience::Nobody).await?;
        let is_on_record = table.stage() == Stage::Over && table.is_shown();
        if is_on_record { self.answer(message).await } else { self.send_board(table, message, false).await }
    }

    /// Where the bot cannot post, what happened by itself waits for the next request.
    pub(super) async fn show_unseen(&self) -> Result {
        // An interaction may have five follow-ups.
        for table in self.club.unseen(self.actor).await?.iter().take(2) {
            let message = self.chat.board(table, &[], Audience::Besides(self.actor.player.id)).await?;
            self.send_board(table, message, false).await?;
        }
        Ok(())
    }

    async fn send_board(&self, table: &Table, message: Message, removes_original: bool) -> Result {
        self.responder.answer(message).await?;
        let posted = self.responder.last_message().await?;
        let removed = if removes_original { self.responder.remove().await.ok().and(self.clicked()) } else { None };
        self.chat.note_board(table, posted, removed.map(|clicked| clicked.message)).await
    }

    async fn present_in_thread(&self, mut table: Table, mut notes: Vec<String>, placement: Placement) -> Result {
        let missing = self.request.surroundings.missing_for_threads.as_deref().unwrap_or_default();
        let anchor = Message::public(views::board::heading(&table));
        match placement {
            Placement::InPlace => self.responder.update(anchor).await?,
            Placement::Below => self.responder.answer(anchor).await?,
        }
        let anchor = self.responder.last_message().await?.message;
        let thread = if missing.is_empty() { self.chat.open_thread(&table, Some(anchor)).await } else { None };
        self.club.settle_in(&mut table, thread).await.or_else(log_only)?;
        if thread.is_some() {
            return self.chat.post_board(&table, &notes, Audience::Both).await;
        }
        let missing = if missing.is_empty() { &[Permission::CreatePublicThreads] } else { missing };
        notes.push(say!(table.language, "note-no-thread", permissions = permission_names(missing, table.language)));
        let message = self.chat.board(&table, &notes, Audience::Besides(self.actor.player.id)).await?;
        self.send_board(&table, message, true).await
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
                _ => say!(language, "note-lacks-permission", permissions = permission_names(missing, language)),
            });
        }
        notes
    }
}

impl Chat {
    async fn board(&self, table: &Table, notes: &[String], audience: Audience) -> Result<Message> {
        let has_result = table.ending.is_some_and(|ending| ending.reason.has_result());
        let score = if has_result { self.club.score_of_pair(table).await.ok() } else { None };
        let (message, diagram) = match table.started_at {
            Some(_) => views::board::board(table, notes, score, audience),
            None => views::challenge::challenge(table, audience),
        };
        Ok(match diagram {
            Some(diagram) => message.file(self.draw(diagram, table.language).await?),
            None => message,
        })
    }

    /// Stores which message is live, and deletes the one before it unless it is `removed` already.
    async fn note_board(&self, table: &Table, posted: Posted, removed: Option<MessageId>) -> Result {
        let spare = self.club.shown(table, posted).await.or_else(log_only)?;
        if let Some(spare) = spare.filter(|spare| Some(spare.message) != removed) {
            let _ = self.poster.delete(&spare, table.place.can_post).await;
        }
        Ok(())
    }

    async fn open_thread(&self, table: &Table, under: Option<MessageId>) -> Option<ChannelId> {
        self.poster.open_thread(table.place.channel, under, &views::board::title(table, table.language)).await.ok()
    }

    async fn post_board(&self, table: &Table, notes: &[String], audience: Audience) -> Result {
        let message = self.board(table, notes, audience).await?;
        let posted = self.poster.post(table.place.channel, message, &format!("{}/{}", table.id, table.version)).await?;
        self.note_board(table, posted, None).await
    }

    /// Shows what happened in a game with no request to answer.
    pub(super) async fn announce(&self, Due { mut table, is_reminder }: Due) -> Result<Table> {
        let is_first = table.stage() == Stage::Running && table.board.is_none();
        if table.terms.thread && table.stage() == Stage::Running && table.place.can_post {
            let thread = self.open_thread(&table, table.board.as_ref().map(|board| board.posted.message)).await;
            self.club.settle_in(&mut table, thread).await?;
        }
        let deadline = table.deadline().filter(|_| is_reminder);
        let notes =
            Vec::from_iter(deadline.map(|at| say!(table.language, "note-reminder", when = text::countdown(at))));
        let is_news = is_reminder || table.has_news() && (table.started_at.is_some() || table.ending.is_none());
        if is_news && table.place.can_post {
            match self.post_board(&table, &notes, if is_first { Audience::Both } else { Audience::Awaited }).await {
                Err(Fault::Undelivered(Undelivered::Refused)) => {}
                posted => return posted.map(|()| table),
            }
        }
        if let Some(board) = table.board.clone().filter(|_| !table.is_shown()) {
            let message = self.board(&table, &notes, Audience::Nobody).await?;
            if unless_refused(self.poster.edit(&board.posted, message, table.place.can_post).await)?.is_some() {
                self.note_board(&table, board.posted, None).await?;
            }
        }
        Ok(table)
    }
}

/// After the answer has gone out, a failure to take notes must not read as a refusal.
fn log_only<T>(failure: crate::club::Failure) -> Result<T> {
    tracing::warn!(%failure, "cannot note where a board is; the worker will show it again");
    Err(Undelivered::Failed.into())
}

fn permission_names(permissions: &[Permission], language: Language) -> String {
    permissions.iter().map(|permission| say!(language, <&str>::from(permission))).collect::<Vec<_>>().join(", ")
}
