//! The real binary, a real database and a stand-in for Discord, all on loopback.
#![allow(
    dead_code,
    unused_imports,
    reason = "each test and benchmark uses its own part of this"
)]

mod arena;
mod bot;
mod channel;
mod database;
pub mod discord;
mod games;
mod home;
mod web;

use std::time::Duration;

pub use self::{
    arena::{Arena, ArenaGame},
    bot::Bot,
    channel::{BLACK, Channel, WATCHER, WHITE},
    database::Database,
    discord::{Discord, Location, Member, Message},
    games::random_game,
    home::Home,
    web::{Page, free_port, route},
};

pub const MINUTE: u64 = 60;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// Waits for something that the bot does by itself. The limit only keeps a failure from hanging.
/// It is long because searches run at a low priority, and get a tenth of a core on a busy machine.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let limit = std::env::var("DAMAS_TEST_WAIT").map_or(900, |seconds| seconds.parse().unwrap());
    // Asking costs processor time, so a long wait asks less often.
    let mut pause = Duration::from_millis(4);
    let waiting = async {
        loop {
            match check().await {
                Some(found) => return found,
                None => tokio::time::sleep(pause).await,
            }
            pause = pause.mul_f32(1.3).min(Duration::from_millis(100));
        }
    };
    tokio::time::timeout(Duration::from_secs(limit), waiting)
        .await
        .unwrap_or_else(|_| panic!("never happened: {what}"))
}
