//! The gateway, over which Discord sends its events.
//!
//! Start at `shard`, which keeps one shard connected for as long as the bot runs. serenity's own
//! `Shard` opens its socket itself, with no timeout, no proxy and only its built-in certificates,
//! and cannot be read from outside that crate. So `socket` connects through the REST client.

mod connection;
mod identify;
mod shard;
mod socket;

pub(super) use self::{
    identify::{GatewayInfo, IdentifyQueue},
    shard::Gateway,
    socket::Socket,
};
