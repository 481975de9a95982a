//! The gateway: sessions that can be dropped and resumed.

use std::collections::VecDeque;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT, Shared, Spot, TOKEN, World};

/// A resume replays this many events, whether or not they were seen before.
const REPLAYED: usize = 3;

pub enum Frame {
    Text(String),
    Close(u16),
}

pub struct Session {
    pub line: UnboundedSender<Frame>,
    sequence: u64,
    history: VecDeque<String>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) -> String {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence);
        let _ = self.line.send(Frame::Text(frame.clone()));
        frame
    }
}

impl World {
    pub(super) fn dispatch(&mut self, spot: Spot, event: &Value) {
        let Some(session) = self.sessions.get_mut(&((spot.server.unwrap_or(0) >> 22) % self.shards)) else { return };
        let frame = session.dispatch("INTERACTION_CREATE", event);
        session.history.push_back(frame);
        session.history.drain(..session.history.len().saturating_sub(REPLAYED));
    }

    fn receive(&mut self, frame: &Value, line: &UnboundedSender<Frame>) {
        let (data, send) = (&frame["d"], |frame| drop(line.send(frame)));
        match frame["op"].as_u64() {
            Some(1) => send(Frame::Text(json!({ "op": 11 }).to_string())),
            Some(2) => {
                self.identifies += 1;
                if data["intents"] != 0 {
                    self.violations.push(format!("intents {} are asked for", data["intents"]));
                }
                if let Some(code) = self.refuses_with.or((data["token"] != format!("Bot {TOKEN}")).then_some(4004)) {
                    return send(Frame::Close(code));
                }
                let shard = data["shard"][0].as_u64().unwrap();
                let mut session = Session { line: line.clone(), sequence: 0, history: VecDeque::new() };
                let ready = json!({
                    "v": 10, "user": { "id": BOT.to_string(), "username": "damas", "bot": true }, "guilds": [],
                    "session_id": shard.to_string(), "resume_gateway_url": format!("ws://{}", self.address),
                    "shard": data["shard"], "application": { "id": BOT.to_string(), "flags": 0 },
                });
                session.dispatch("READY", &ready);
                self.sessions.insert(shard, session);
            }
            Some(6) => {
                self.resumes += 1;
                let session = self.sessions.get_mut(&data["session_id"].as_str().unwrap().parse().unwrap()).unwrap();
                session.line = line.clone();
                session.history.iter().for_each(|frame| send(Frame::Text(frame.clone())));
                session.dispatch("RESUMED", &json!({}));
            }
            _ => {}
        }
    }
}

pub(super) async fn connect(State(shared): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| drop(converse(socket, shared).await))
}

async fn converse(mut socket: WebSocket, shared: Shared) -> Result<(), axum::Error> {
    let (line, mut outbox) = unbounded_channel();
    socket.send(Message::text(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }).to_string())).await?;
    loop {
        tokio::select! {
            Some(frame) = outbox.recv() => match frame {
                Frame::Text(text) => socket.send(Message::text(text)).await?,
                Frame::Close(code) => return socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await,
            },
            received = socket.recv() => match received.transpose()? {
                Some(Message::Text(text)) => shared.world().receive(&serde_json::from_str(&text).unwrap(), &line),
                Some(Message::Close(frame)) => return socket.send(Message::Close(frame)).await,
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
