//! Answering one interaction: a single callback, and then edits and follow-ups under its token.

use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, InteractionId},
    http::{LightMethod, Route},
};
use tokio::sync::Mutex;

use super::{
    desk::Ticket,
    payload,
    sender::{Lane, Outgoing, SendError, Sender},
};
use crate::{
    chat::{Button, Choice, File, Message, Responder, Undelivered},
    model::{ChannelId, Grant, MessageId, Moment, Posted},
};

/// A token lasts 15 minutes.
const GRANT_LIFE: Duration = Duration::from_secs(14 * 60);
/// Starts the secret of a grant for an interaction's original message.
pub(super) const ORIGINAL: char = '@';
const ALREADY_ANSWERED: u64 = 40060;

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Suggest = 8,
}

/// What is needed to answer an interaction.
pub(super) struct Address {
    pub application: ApplicationId,
    pub interaction: InteractionId,
    pub token: String,
    pub channel: ChannelId,
    pub clicked: Option<MessageId>,
}

#[derive(Default)]
struct Progress {
    /// Held until the callback has gone out.
    ticket: Option<Ticket>,
    /// Whether Discord shows "thinking", which the next answer replaces.
    is_deferred: bool,
    /// The id of the original message, once known.
    original: Option<MessageId>,
    /// The id of the last message sent, if it was a follow-up.
    follow_up: Option<MessageId>,
}

pub(super) struct Interaction<'a> {
    sender: &'a Sender,
    address: Address,
    arrived: Moment,
    progress: Mutex<Progress>,
}

impl<'a> Interaction<'a> {
    pub fn new(sender: &'a Sender, address: Address, arrived: Moment, ticket: Ticket) -> Self {
        Self {
            sender,
            address,
            arrived,
            progress: Mutex::new(Progress { ticket: Some(ticket), ..Progress::default() }),
        }
    }

    async fn call_back(
        &self,
        progress: &mut Progress,
        kind: Callback,
        data: Value,
        files: Vec<File>,
    ) -> Result<(), Undelivered> {
        let ticket = progress.ticket.take();
        progress.original = self.address.clicked.filter(|_| matches!(kind, Callback::Update | Callback::DeferUpdate));
        progress.is_deferred = matches!(kind, Callback::DeferMessage);
        let route = Route::InteractionResponse { interaction_id: self.address.interaction, token: &self.address.token };
        let body = json!({ "type": kind as u8, "data": data });
        let sent = self.sender.send(Outgoing::new(Lane::Callback, LightMethod::Post, route).with(body, files)).await;
        ticket.into_iter().for_each(Ticket::answered);
        match sent {
            // An earlier try got through, though its answer did not.
            Ok(_) | Err(SendError::Rejected { code: ALREADY_ANSWERED, .. }) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    fn original(&self, method: LightMethod) -> Outgoing<'_> {
        let route = Route::WebhookOriginalInteractionResponse {
            application_id: self.address.application,
            token: &self.address.token,
        };
        Outgoing::new(Lane::Webhook, method, route)
    }

    async fn replace(&self, progress: &mut Progress, body: Value, files: Vec<File>) -> Result<(), Undelivered> {
        if progress.ticket.is_some() {
            return self.call_back(progress, Callback::Update, body, files).await;
        }
        let edited = self.sender.send(self.original(LightMethod::Patch).with(body, files)).await?;
        (progress.original, progress.follow_up, progress.is_deferred) =
            (payload::id_in(&edited).map(MessageId), None, false);
        Ok(())
    }
}

#[async_trait]
impl Responder for Interaction<'_> {
    async fn answer(&self, message: Message) -> Result<(), Undelivered> {
        let mut progress = self.progress.lock().await;
        let (body, files) = if progress.is_deferred { payload::edit(message) } else { payload::new(message) };
        if progress.ticket.is_some() {
            return self.call_back(&mut progress, Callback::Message, body, files).await;
        }
        if progress.is_deferred {
            return self.replace(&mut progress, body, files).await;
        }
        let route =
            Route::WebhookFollowupMessages { application_id: self.address.application, token: &self.address.token };
        let sent = self.sender.send(Outgoing::new(Lane::Webhook, LightMethod::Post, route).with(body, files)).await?;
        progress.follow_up = Some(MessageId(payload::id_in(&sent).ok_or(Undelivered::Failed)?));
        Ok(())
    }

    async fn update(&self, message: Message) -> Result<(), Undelivered> {
        let (body, files) = payload::edit(message);
        self.replace(&mut *self.progress.lock().await, body, files).await
    }

    async fn set_buttons(&self, rows: Vec<Vec<Button>>) -> Result<(), Undelivered> {
        let body = json!({ "components": payload::components(&rows), "allowed_mentions": { "parse": [] } });
        self.replace(&mut *self.progress.lock().await, body, Vec::new()).await
    }

    async fn remove(&self) -> Result<(), Undelivered> {
        Ok(self.sender.send(self.original(LightMethod::Delete)).await.map(drop)?)
    }

    async fn defer(&self, is_private: bool) -> Result<(), Undelivered> {
        let mut progress = self.progress.lock().await;
        let (kind, data) = match self.address.clicked {
            _ if progress.ticket.is_none() => return Ok(()),
            Some(_) => (Callback::DeferUpdate, Value::Null),
            None => (Callback::DeferMessage, json!({ "flags": payload::flags(is_private) })),
        };
        self.call_back(&mut progress, kind, data, Vec::new()).await
    }

    async fn suggest(&self, choices: Vec<Choice>) -> Result<(), Undelivered> {
        self.call_back(&mut *self.progress.lock().await, Callback::Suggest, payload::choices(&choices), Vec::new())
            .await
    }

    async fn last_message(&self) -> Result<Posted, Undelivered> {
        let mut progress = self.progress.lock().await;
        if progress.follow_up.or(progress.original).is_none() {
            progress.original =
                payload::id_in(&self.sender.send(self.original(LightMethod::Get)).await?).map(MessageId);
        }
        let (message, token) =
            (progress.follow_up.or(progress.original).ok_or(Undelivered::Failed)?, &self.address.token);
        let secret = if progress.follow_up.is_some() { token.clone() } else { format!("{ORIGINAL}{token}") };
        Ok(Posted {
            channel: self.address.channel,
            message,
            grant: Some(Grant { secret, until: self.arrived + GRANT_LIFE }),
        })
    }
}
