//! The two ways out: answering a request, and posting unasked.

use async_trait::async_trait;

use super::{Button, Choice, Message};
use crate::model::{ChannelId, MessageId, Posted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undelivered {
    /// The message or channel is gone, or closed to us. Trying again will not help.
    #[error("the message was refused")]
    Refused,
    #[error("the message did not get through")]
    Failed,
}

type Sent<T = ()> = Result<T, Undelivered>;

/// Answers one request. This needs no permission.
#[async_trait]
pub trait Responder: Send + Sync {
    /// Sends a new message.
    async fn answer(&self, message: Message) -> Sent;
    /// Replaces the message that was clicked, or else the first answer.
    async fn update(&self, message: Message) -> Sent;
    /// Replaces only the buttons of the message that was clicked.
    async fn set_buttons(&self, rows: Vec<Vec<Button>>) -> Sent;
    /// Deletes what [`update`](Self::update) would replace.
    async fn remove(&self) -> Sent;
    /// Acknowledges the request, to answer later.
    async fn defer(&self, is_private: bool) -> Sent;
    async fn suggest(&self, choices: Vec<Choice>) -> Sent;
    /// The message last sent or replaced.
    async fn last_message(&self) -> Sent<Posted>;
}

/// Acts as the bot itself. `can_post` says whether it may use the channel when a grant has run out.
#[async_trait]
pub trait Poster: Send + Sync {
    /// Posting again under the same `key` soon after does not repeat the message.
    async fn post(&self, channel: ChannelId, message: Message, key: &str) -> Sent<Posted>;
    async fn edit(&self, posted: &Posted, message: Message, can_post: bool) -> Sent;
    /// Tidying, which gives way to everything else.
    async fn delete(&self, posted: &Posted, can_post: bool) -> Sent;
    async fn open_thread(&self, channel: ChannelId, under: Option<MessageId>, name: &str) -> Sent<ChannelId>;
    /// Whether a channel is known to be deleted or locked.
    async fn is_gone(&self, channel: ChannelId) -> bool;
    /// Fetches an attachment of at most `limit` bytes.
    async fn download(&self, url: &str, limit: u64) -> Sent<Vec<u8>>;
}
