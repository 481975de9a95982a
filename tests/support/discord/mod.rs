//! A strict stand-in for Discord: a gateway and a REST API on loopback.
//!
//! Whatever Discord would refuse because of how we asked is noted as a violation, which fails the test.

mod channels;
mod events;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod message;
mod proxy;
mod rest;
pub mod roles;
mod state;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};

pub use self::{
    events::{Location, Member},
    faults::{Fault, FaultKind},
    gateway::Frame,
    message::Message,
    proxy::Proxy,
    state::State,
};

pub const TOKEN: &str = "stand-in.bot.secret";
/// The id of the application and of its user.
pub const BOT: u64 = 1000;
pub const OTHER_BOT: u64 = 1001;

#[derive(Clone)]
struct Shared(Arc<Mutex<State>>);

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Discord {
    pub url: String,
    shared: Shared,
    server: tokio::task::JoinHandle<std::io::Result<()>>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let shared = Shared(Arc::new(Mutex::new(State::new(address))));
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .route("/resume", get(gateway::connect))
            .fallback(rest::serve);
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let server = axum::serve(
            listener,
            routes
                .layer(DefaultBodyLimit::disable())
                .with_state(shared.clone()),
        );
        Self {
            url: format!("http://{address}"),
            shared,
            server: tokio::spawn(server.into_future()),
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.shared.state()
    }

    /// A channel's public messages, and those that are private to `viewer`.
    pub fn messages(&self, channel: u64, viewer: Option<Member>) -> Vec<Message> {
        let is_visible = |message: &&Message| {
            message
                .private_to
                .is_none_or(|owner| Some(owner) == viewer.map(|viewer| viewer.id))
        };
        self.state()
            .messages
            .values()
            .filter(|message| message.channel == channel)
            .filter(is_visible)
            .cloned()
            .collect()
    }

    pub fn audit(&self) {
        let violations = self.state().violations.clone();
        assert!(
            violations.is_empty(),
            "Discord would not have it: {violations:#?}"
        );
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.server.abort();
        if !std::thread::panicking() {
            self.audit();
        }
    }
}
