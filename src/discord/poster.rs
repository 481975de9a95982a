//! What the bot does as itself, with no interaction to answer.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{Arc, OnceLock},
};

use async_trait::async_trait;
use serde_json::{Value, json};
use serenity::{
    all::{ApplicationId, AutoArchiveDuration, ChannelType, CreateThread},
    http::{LightMethod, Route},
};
use url::Url;

use super::{
    payload,
    responder::ORIGINAL,
    sender::{Lane, Outgoing, SendError, Sender},
    snowflake,
};
use crate::{
    chat::{File, Message, Poster, Undelivered},
    club::Timepiece,
    model::{ChannelId, MessageId, Posted},
};

const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const UNKNOWN_CHANNEL: u64 = 10003;
const UNKNOWN_MESSAGE: u64 = 10008;
const THREAD_EXISTS: u64 = 160_004;

pub(super) struct Bot {
    pub sender: Arc<Sender>,
    pub application: Arc<OnceLock<ApplicationId>>,
    pub timepiece: Timepiece,
}

impl Bot {
    /// Edits or deletes a message: under its grant while that lasts, which costs none of the global
    /// limit, and otherwise through the channel.
    async fn change(
        &self,
        posted: &Posted,
        lane: Lane,
        body: Option<(Value, Vec<File>)>,
        can_post: bool,
    ) -> Result<(), Undelivered> {
        let method = if body.is_some() { LightMethod::Patch } else { LightMethod::Delete };
        let send = |lane, route| {
            let (body, files) = body.clone().unzip();
            self.sender.send(Outgoing { lane, method, route, body, files: files.unwrap_or_default() })
        };
        let message_id = snowflake(posted.message.0);
        let grant = posted.grant.as_ref().filter(|grant| grant.until > self.timepiece.now());
        if let Some((grant, &application_id)) = grant.zip(self.application.get()) {
            let route = match grant.secret.strip_prefix(ORIGINAL) {
                Some(token) => Route::WebhookOriginalInteractionResponse { application_id, token },
                None => Route::WebhookFollowupMessage { application_id, token: &grant.secret, message_id },
            };
            match send(Lane::Webhook, route).await {
                Err(SendError::Rejected { code, .. }) if code != UNKNOWN_MESSAGE => {}
                sent => return Ok(sent.map(drop)?),
            }
        }
        if !can_post {
            return Err(Undelivered::Refused);
        }
        Ok(send(lane, Route::ChannelMessage { channel_id: snowflake(posted.channel.0), message_id }).await.map(drop)?)
    }

    fn may_download(&self, url: &Url) -> bool {
        let is_discords = url.scheme() == "https"
            && url.port().is_none()
            && url.host_str().is_some_and(|host| ATTACHMENT_HOSTS.contains(&host));
        is_discords || self.sender.api.as_ref().is_some_and(|api| api.0.origin() == url.origin())
    }
}

#[async_trait]
impl Poster for Bot {
    async fn post(&self, channel: ChannelId, message: Message, key: &str) -> Result<Posted, Undelivered> {
        let (mut body, files) = payload::new(message);
        // A nonce has at most 25 characters.
        body["nonce"] = BuildHasherDefault::<DefaultHasher>::new().hash_one(key).to_string().into();
        body["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
        let sent = self.sender.send(Outgoing::new(Lane::Bot, LightMethod::Post, route).with(body, files)).await?;
        Ok(Posted { channel, message: MessageId(payload::id_in(&sent).ok_or(Undelivered::Failed)?), grant: None })
    }

    async fn edit(&self, posted: &Posted, message: Message, can_post: bool) -> Result<(), Undelivered> {
        self.change(posted, Lane::Bot, Some(payload::edit(message)), can_post).await
    }

    async fn delete(&self, posted: &Posted, can_post: bool) -> Result<(), Undelivered> {
        self.change(posted, Lane::Tidying, None, can_post).await
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        under: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, Undelivered> {
        let channel_id = snowflake(channel.0);
        let thread = CreateThread::new(payload::clip(name, payload::MAX_NAME))
            .auto_archive_duration(AutoArchiveDuration::OneWeek);
        let (route, thread) = match under {
            Some(message) => (Route::ChannelMessageThreads { channel_id, message_id: snowflake(message.0) }, thread),
            None => (Route::ChannelThreads { channel_id }, thread.kind(ChannelType::PublicThread)),
        };
        let sent =
            self.sender.send(Outgoing::new(Lane::Bot, LightMethod::Post, route).with(json!(thread), Vec::new())).await;
        match (sent, under) {
            // A thread under a message shares its id.
            (Err(SendError::Rejected { code: THREAD_EXISTS, .. }), Some(message)) => Ok(ChannelId(message.0)),
            (sent, _) => payload::id_in(&sent?).map(ChannelId).ok_or(Undelivered::Failed),
        }
    }

    async fn is_gone(&self, channel: ChannelId) -> bool {
        let route = Route::Channel { channel_id: snowflake(channel.0) };
        match self.sender.send(Outgoing::new(Lane::Bot, LightMethod::Get, route)).await {
            Ok(channel) => channel["thread_metadata"]["locked"] == true,
            Err(error) => matches!(error, SendError::Rejected { code: UNKNOWN_CHANNEL, .. }),
        }
    }

    async fn download(&self, url: &str, limit: u64) -> Result<Vec<u8>, Undelivered> {
        let url = Url::parse(url).ok().filter(|url| self.may_download(url)).ok_or(Undelivered::Refused)?;
        let mut response = self.sender.client.get(url).send().await.map_err(SendError::from)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(SendError::from)? {
            bytes.extend(chunk);
            if bytes.len() as u64 > limit {
                return Err(Undelivered::Refused);
            }
        }
        if response.status().is_success() { Ok(bytes) } else { Err(Undelivered::Refused) }
    }
}
