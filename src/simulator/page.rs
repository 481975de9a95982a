//! A page of the web board, as `assets/web` behaves on its WebSocket.

use std::time::Duration;

use futures_util::{FutureExt, SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{io::DuplexStream, time::Instant};
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{Message as Frame, client::IntoClientRequest},
};

use super::{
    bot::{ADDRESS, Bot},
    story::About,
    witness::BoardOf,
};
use crate::model::{GameId, PlayerId};

const PING_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Visible,
    Hidden,
    /// Its phone has stopped it, or its network has died, and the server has heard nothing of that.
    Asleep,
}

pub struct Page {
    /// Whose browser it is in.
    pub member: PlayerId,
    pub secret: String,
    /// Whether another member's browser opened its link first.
    pub is_passed_on: bool,
    pub state: State,
    /// The last snapshot of a game, or view of a tournament.
    pub shown: Value,
    pub is_gone: bool,
    socket: Option<(WebSocketStream<DuplexStream>, Instant)>,
}

impl Page {
    pub fn new(member: PlayerId, secret: String, is_passed_on: bool) -> Self {
        Self {
            member,
            secret,
            is_passed_on,
            state: State::Visible,
            shown: Value::Null,
            is_gone: false,
            socket: None,
        }
    }

    pub fn game(&self) -> Option<GameId> {
        Some(GameId(self.shown["id"].as_str()?.parse().ok()?))
    }

    pub fn about(&self) -> About {
        self.game().map_or(About::Other, About::Game)
    }

    pub fn has_seat(&self) -> bool {
        self.shown["seats"]
            .as_array()
            .is_some_and(|seats| !seats.is_empty())
    }

    pub fn disconnect(&mut self) {
        self.socket = None;
    }

    pub async fn send(&mut self, message: Value) {
        if let Some((socket, _)) = &mut self.socket
            && socket.send(Frame::text(message.to_string())).await.is_err()
        {
            self.disconnect();
        }
    }

    pub async fn ping(&mut self) {
        if let Some((_, pinged_at)) = &mut self.socket {
            *pinged_at = Instant::now();
        }
        self.send(json!({ "type": "ping", "visible": self.state == State::Visible }))
            .await;
    }

    /// Does what a page does by itself: it connects, reads, acknowledges and pings.
    pub async fn keep_up(&mut self, bot: &Bot) {
        if self.state == State::Asleep {
            return;
        }
        match &self.socket {
            None => self.connect(bot).await,
            Some((_, pinged_at)) if pinged_at.elapsed() >= PING_INTERVAL => self.ping().await,
            Some(_) => {}
        }
        while let Some(frame) = self
            .socket
            .as_mut()
            .and_then(|(socket, _)| socket.next().now_or_never())
        {
            match frame {
                Some(Ok(Frame::Text(text))) => self.receive(serde_json::from_str(&text).unwrap()),
                _ => self.disconnect(),
            }
        }
        if self.state == State::Visible && self.socket.is_some() && self.shown["notice"].is_i64() {
            let board = BoardOf {
                game: self.game().unwrap(),
                revision: self.shown["revision"].as_i64(),
            };
            bot.rest.discord.lock().note_told(board, self.member);
            let notice = self.shown["notice"].take();
            self.send(json!({ "type": "seen", "notice": notice })).await;
        }
    }

    fn receive(&mut self, message: Value) {
        match message["type"].as_str() {
            Some("game" | "tournament") => self.shown = message,
            Some("link") => {
                self.secret = message["secret"].as_str().unwrap().to_owned();
                self.shown = Value::Null;
                self.disconnect();
            }
            Some("gone") => self.is_gone = true,
            _ => {}
        }
    }

    async fn connect(&mut self, bot: &Bot) {
        let mut request = format!("ws://{ADDRESS}/socket")
            .into_client_request()
            .unwrap();
        let headers = request.headers_mut();
        headers.insert("origin", format!("http://{ADDRESS}").parse().unwrap());
        headers.insert("cookie", format!("damas={}", self.member).parse().unwrap());
        let (socket, _) = client_async(request, bot.connect()).await.unwrap();
        self.socket = Some((socket, Instant::now()));
        self.send(json!({ "type": "join", "secret": self.secret }))
            .await;
        self.ping().await;
    }
}
