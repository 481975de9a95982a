//! Turns Discord's events into requests, and delivers what `chat` says.

mod desk;
mod events;
mod fatal_close;
mod gateway;
mod metrics;
mod payload;
mod poster;
mod registration;
mod responder;
mod sender;
mod settings;

pub use self::{
    fatal_close::FatalCloses,
    gateway::{ServeError, serve},
    settings::{ApiUrl, Settings, Shards, Token},
};

/// One of our ids as one of serenity's, which cannot be zero.
fn snowflake<T: From<std::num::NonZeroU64>>(id: i64) -> T {
    std::num::NonZeroU64::new(id.cast_unsigned()).unwrap_or(std::num::NonZeroU64::MIN).into()
}
