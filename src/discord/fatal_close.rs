//! Gateway closes that serenity only logs.
//!
//! After 4010, 4011 or 4012 it reconnects for ever, which uses up the day's logins until Discord
//! resets the token. Its log is the one place where these closes show, so this listens there.

use std::fmt;

use tokio::sync::watch;
use tracing::{Event, Subscriber, field::Field};
use tracing_subscriber::{Layer, layer::Context};

/// What serenity logs, and what it means.
const CLOSES: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010: the shard numbers are wrong. Check --shards, or leave it out"),
    ("Shard has too many guilds", "4011: the bot needs more shards. Raise the total in --shards, or leave it out"),
    ("unclean close 4012", "4012: this API version is no longer served. Upgrade Damas"),
];

#[derive(Clone, Default)]
pub struct FatalCloses(watch::Sender<Option<&'static str>>);

impl FatalCloses {
    pub(super) async fn next(&self) -> &'static str {
        self.0.subscribe().wait_for(Option::is_some).await.ok().and_then(|close| *close).unwrap_or_default()
    }
}

impl<S: Subscriber> Layer<S> for FatalCloses {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if event.metadata().target() == "serenity::gateway::shard" {
            event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
                let text = format!("{value:?}");
                if let Some(&(_, meaning)) = CLOSES.iter().find(|(sign, _)| text.contains(sign)) {
                    self.0.send_replace(Some(meaning));
                }
            });
        }
    }
}
