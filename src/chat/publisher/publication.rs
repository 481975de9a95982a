//! One run of the publisher on one game, and the steps that a request and the scheduler share.

use std::time::Duration;

use crate::{
    chat::{
        delivery::{Access, Poster, Sent, Undelivered},
        error::Result,
        message::Message,
        painter::Painter,
        views::{self, board::Audience},
    },
    club::{Club, Failure},
    model::{ChannelId, Leftover, LiveBoard, MINUTE, Notice, Posted, Refusal, Stage, Table},
};

/// Discord remembers the key of a post for "a few minutes".
const KEY_MEMORY: Duration = MINUTE.saturating_mul(5);
/// A board that is posted but not recorded would be posted again, so a busy database gets several tries.
const SAVE_TRIES: usize = 4;

pub(super) struct Publication<'a> {
    pub club: &'a Club,
    pub poster: &'a dyn Poster,
    painter: &'a Painter,
    pub table: Table,
    /// Messages that this run has made spare, and that are not yet stored as leftovers.
    pub spare: Vec<Leftover>,
}

impl<'a> Publication<'a> {
    pub fn new(club: &'a Club, poster: &'a dyn Poster, painter: &'a Painter, table: Table) -> Self {
        Self { club, poster, painter, table, spare: Vec::new() }
    }

    /// A message with no token was posted through the channel, so the bot is there even if it may no longer post.
    pub const fn access(&self, posted: &Posted) -> Access {
        if self.table.place.can_post || posted.token.is_none() { Access::Channel } else { Access::TokenOnly }
    }

    pub async fn render(&self, notes: &[String], audience: Audience) -> Result<Message> {
        let table = &self.table;
        let has_result = table.ending.is_some_and(|ending| ending.reason.has_result());
        let score = if has_result { self.club.score_of_pair(table).await.ok() } else { None };
        let (message, diagram) = match table.started_at {
            Some(_) => views::board::board(table, notes, score, audience, self.club.now()),
            None => views::challenge::challenge(table, audience),
        };
        Ok(match diagram {
            Some(diagram) => message.file(self.painter.board(diagram, table.language).await?),
            None => message,
        })
    }

    /// Posts in the game's channel. A try that gets no answer is remembered, since it may have made a message.
    pub async fn post(&mut self, message: Message) -> Sent<Posted> {
        let channel = self.table.place.channel;
        let key = format!("{}/{}/{channel}", self.table.id, self.table.version);
        let posted = self.poster.post(channel, message, &key).await;
        let is_remembered = self
            .table
            .leftovers
            .iter()
            .any(|leftover| matches!(leftover, Leftover::Unconfirmed { key: known, .. } if *known == key));
        if matches!(posted, Err(Undelivered::Failed)) && !is_remembered {
            self.spare.push(Leftover::Unconfirmed { channel, key, until: self.club.now() + KEY_MEMORY });
        }
        posted
    }

    /// Edits the live board, which notifies no one.
    pub async fn edit(&mut self, message: Message) -> Result {
        let posted = self.table.board_here().ok_or(Undelivered::Gone)?.posted.clone();
        self.poster.edit(&posted, message, self.access(&posted)).await?;
        self.record_with(posted, self.table.last_notice()).await
    }

    /// Makes `posted` the live board, and the one before it spare.
    pub async fn record(&mut self, posted: Posted) -> Result {
        self.record_with(posted, Some(self.table.notice())).await
    }

    async fn record_with(&mut self, posted: Posted, notice: Option<Notice>) -> Result {
        self.save(LiveBoard { posted, version: self.table.version, revision: self.table.revision, notice }).await
    }

    pub async fn save(&mut self, board: LiveBoard) -> Result {
        let old = self.table.board.as_ref().map(|old| old.posted.clone());
        let old = old.filter(|old| !old.is_same_message(&board.posted));
        let mut saved = Ok(());
        for _ in 0..SAVE_TRIES {
            saved = self.club.save_board(&mut self.table, board.clone()).await;
            if !matches!(saved, Err(Failure::Refused(Refusal::Busy))) {
                break;
            }
        }
        match saved {
            Ok(()) => self.spare.extend(old.map(Leftover::Message)),
            // It will be shown again, and then this copy is the spare one.
            Err(_) => self.spare.push(Leftover::Message(board.posted)),
        }
        Ok(saved?)
    }

    /// Whether the game is to begin in a thread that is not open yet.
    pub fn wants_thread(&self) -> bool {
        self.table.terms.thread && self.table.stage() == Stage::Running && self.table.awaits_first_board()
    }

    /// The message under which the thread hangs stays, as the way into it.
    pub async fn move_to_thread(&mut self, thread: ChannelId) -> Result {
        self.table.board = None;
        self.move_to(thread, Some(self.table.place.channel)).await
    }

    pub async fn give_up_thread(&mut self) -> Result {
        self.move_to(self.table.place.channel, None).await
    }

    pub async fn move_to(&mut self, channel: ChannelId, parent: Option<ChannelId>) -> Result {
        self.table.terms.thread = false;
        self.table.place.channel = channel;
        self.table.parent_channel = parent;
        Ok(self.club.save_channel(&self.table).await?)
    }

    pub fn thread_name(&self) -> String {
        views::board::title(&self.table, self.table.language)
    }
}
