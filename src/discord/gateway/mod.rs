//! The gateway, over which Discord sends its events.
//!
//! Start at `shard`, which keeps one shard connected for as long as the bot runs. We do not use
//! serenity's `Shard`. It opens its own socket, with no timeout, no proxy and only its built-in
//! certificates, and its events cannot be read from outside that crate. Our `socket` connects
//! through the REST client instead.

mod connection;
mod identify;
mod shard;
mod socket;

pub(super) use self::{
    identify::{GatewayInfo, IdentifyQueue},
    shard::Gateway,
    socket::Socket,
};
