//! The REST routes.

use std::time::{Duration, Instant};

use axum::{
    Json,
    body::Bytes,
    extract::{FromRequest, Multipart, Request, State as Extracted},
    http::{HeaderMap, HeaderValue, StatusCode},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    BOT, FaultKind, Location, Shared, State, TOKEN, limits,
    message::Upload,
    state::{Call, Interaction, Kind},
};

const TOKEN_LIFE: u64 = 15 * 60;
const GLOBAL_PER_SECOND: usize = 50;
const CALLBACK_LIMIT: Duration = Duration::from_secs(3);
/// After this long with no answer, a bot may send a bare acknowledgement to race its first.
const RACE_AFTER: Duration = Duration::from_secs(1);

enum Error {
    /// A status and one of Discord's error codes.
    Refused(u16, u64),
    /// The bot should never have sent this.
    Violation(String),
    Limited {
        seconds: f64,
        is_global: bool,
    },
}

impl From<String> for Error {
    fn from(rule: String) -> Self {
        Self::Violation(rule)
    }
}

type Answer = Result<Value, Error>;

const UNKNOWN_MESSAGE: Error = Error::Refused(404, 10008);

pub(super) async fn serve(Extracted(shared): Extracted<Shared>, request: Request) -> Response {
    let delays = [(); 2].map(|()| shared.state().one_way());
    let [Some(there), Some(back)] = delays else { return respond(shared, request).await };
    tokio::time::sleep(there).await;
    let response = respond(shared, request).await;
    tokio::time::sleep(back).await;
    response
}

async fn respond(shared: Shared, request: Request) -> Response {
    let wants_response = request.uri().query() == Some("with_response=true");
    let (method, path) = (request.method().to_string(), request.uri().path().replace("/api/v10/", ""));
    if let Some(id) = path.strip_prefix("/files/") {
        return shared.state().attachments[&id.parse().unwrap()].clone().into_response();
    }
    let is_authorised = request.headers().get("authorization").is_some_and(|given| *given == format!("Bot {TOKEN}"));
    // A bot that is killed leaves a request half sent.
    let Some((body, files)) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let fault = {
        let mut state = shared.state();
        state.calls.iter_mut().for_each(|calls| {
            calls.push(Call { method: method.clone(), path: path.clone(), body: body.clone(), at: Instant::now() })
        });
        state.fault(&method, &path)
    };
    match fault {
        Some(FaultKind::Hang) => return std::future::pending().await,
        Some(FaultKind::Slow(milliseconds)) => tokio::time::sleep(Duration::from_millis(milliseconds)).await,
        _ => {}
    }
    let (mut state, mut headers) = (shared.state(), HeaderMap::new());
    let answer = match fault {
        _ if !is_authorised => Err(Error::Refused(401, 0)),
        Some(FaultKind::RateLimit { seconds, is_global }) => Err(Error::Limited { seconds, is_global }),
        Some(FaultKind::Refusal(status, code)) => Err(Error::Refused(status, code)),
        Some(FaultKind::ServerError) => Err(Error::Refused(503, 0)),
        _ => state.route(&method, &path.split('/').collect::<Vec<_>>(), &body, files, &mut headers),
    };
    let error = |status, code: u64| {
        (
            StatusCode::from_u16(status).unwrap(),
            Json(json!({ "code": code, "message": "The stand-in says no", "errors": { "field": "its detail" } })),
        )
            .into_response()
    };
    match answer {
        Err(Error::Violation(rule)) => {
            state.violations.push(format!("{method} {path}: {rule}"));
            error(400, 50035)
        }
        _ if fault == Some(FaultKind::LostAnswer) => error(502, 0),
        Ok(_) if path.ends_with("callback") && !wants_response => StatusCode::NO_CONTENT.into_response(),
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(value) => (headers, Json(value)).into_response(),
        Err(Error::Refused(status, code)) => error(status, code),
        Err(Error::Limited { seconds, is_global }) => {
            let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": is_global });
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds.to_string())], Json(body)).into_response()
        }
    }
}

async fn read(request: Request) -> Option<(Value, Vec<Upload>)> {
    let is_form = request.headers().get("content-type").is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"));
    if !is_form {
        return Some((
            serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?).unwrap_or_default(),
            Vec::new(),
        ));
    }
    let (mut form, mut body, mut files) = (Multipart::from_request(request, &()).await.ok()?, Value::Null, Vec::new());
    while let Some(part) = form.next_field().await.ok()? {
        let (field, name) = (part.name()?.to_owned(), part.file_name().unwrap_or_default().to_owned());
        let bytes = part.bytes().await.ok()?;
        if field == "payload_json" {
            body = serde_json::from_slice(&bytes).ok()?;
        } else if field == format!("files[{}]", files.len()) {
            files.push(Upload { name, description: String::new(), bytes: bytes[..].into() });
        }
    }
    Some((body, files))
}

impl State {
    fn route(
        &mut self,
        method: &str,
        path: &[&str],
        body: &Value,
        files: Vec<Upload>,
        headers: &mut HeaderMap,
    ) -> Answer {
        if !matches!(path[0], "interactions" | "webhooks") {
            self.count(None, (GLOBAL_PER_SECOND, Duration::from_secs(1)))?;
        }
        let url = &self.gateway_url;
        match (method, path) {
            ("GET", ["gateway"]) => Ok(json!({ "url": url })),
            ("GET", ["gateway", "bot"]) => {
                let limit =
                    json!({ "total": 1000, "remaining": self.identify_budget, "reset_after": 0, "max_concurrency": 1 });
                Ok(json!({ "url": url, "shards": self.shards, "session_start_limit": limit }))
            }
            ("PUT", ["applications", _, "commands"]) => {
                let (kept, own): (Vec<_>, Vec<_>) =
                    body.as_array().unwrap().iter().cloned().partition(|command| command["type"] == 4);
                if kept.first() != self.entry_point.as_ref() {
                    return Err(Error::Refused(400, 50240));
                }
                limits::commands(&own.clone().into())?;
                self.commands = own;
                Ok(body.clone())
            }
            ("GET", ["applications", _, "commands"]) => {
                Ok(self.commands.iter().chain(&self.entry_point).cloned().collect())
            }
            ("GET", ["oauth2", "applications", "@me"]) => {
                Ok(json!({ "id": BOT.to_string(), "name": "Stand-in", "interactions_endpoint_url": self.endpoint_url }))
            }
            ("GET", ["guilds", _, "threads", "active"]) => {
                let thread = |(id, name): &(u64, String)| {
                    let last = self
                        .messages
                        .values()
                        .rfind(|message| message.channel == *id)
                        .map(|message| message.id.to_string());
                    let parent = self.parents[id].to_string();
                    json!({ "id": id.to_string(), "name": name, "owner_id": BOT.to_string(), "parent_id": parent, "last_message_id": last })
                };
                Ok(json!({ "threads": self.threads.iter().map(thread).collect::<Vec<_>>() }))
            }
            ("POST", ["interactions", id, _, "callback"]) => self.call_back(id.parse().unwrap(), body, files),
            (_, ["webhooks", _, token, rest @ ..]) => {
                self.under_token(method, token["itok-".len()..].parse().unwrap(), rest, body, files)
            }
            (_, ["channels", channel, rest @ ..]) => {
                self.in_channel(method, channel.parse().unwrap(), rest, body, files, headers)
            }
            _ => Err("no such route".to_owned().into()),
        }
    }

    /// Counts a request against a limit, and returns what remains and for how long.
    fn count(&mut self, bucket: Option<u64>, (limit, window): (usize, Duration)) -> Result<(usize, f64), Error> {
        let times = self.recent.entry(bucket).or_default();
        times.retain(|time| time.elapsed() < window);
        let seconds = window.saturating_sub(times.front().map_or(Duration::ZERO, Instant::elapsed)).as_secs_f64();
        if times.len() >= limit {
            self.rate_limited += 1;
            return Err(Error::Limited { seconds, is_global: bucket.is_none() });
        }
        times.push_back(Instant::now());
        Ok((limit - times.len(), seconds))
    }

    /// A channel's posts and its new threads share one bucket.
    fn count_in_channel(&mut self, channel: u64, headers: &mut HeaderMap) -> Result<(), Error> {
        let (remaining, seconds) = self.count(Some(channel), self.channel_limit)?;
        headers.insert("x-ratelimit-bucket", HeaderValue::from_static("writes"));
        headers.insert("x-ratelimit-remaining", remaining.into());
        headers.insert("x-ratelimit-reset-after", HeaderValue::from_str(&seconds.to_string()).unwrap());
        Ok(())
    }

    fn call_back(&mut self, id: u64, body: &Value, files: Vec<Upload>) -> Answer {
        let is_retry = self.random_faults.is_some() || self.faults.iter().any(|fault| fault.part == "callback");
        let interaction = self.interactions.get(&id).ok_or(Error::Refused(404, 10062))?;
        let kind = body["type"].as_u64().unwrap();
        let data = &body["data"];
        let age = interaction.dispatched.elapsed();
        if self.latency.is_some() && age > CALLBACK_LIMIT && interaction.callback.is_none() {
            return Err(Error::Refused(404, 10062));
        }
        if let Some(first) = interaction.callback {
            let is_race = age > RACE_AFTER && [first, kind].iter().any(|kind| matches!(kind, 5 | 6));
            return Err(if is_retry || is_race {
                Error::Refused(400, 40060)
            } else {
                "a second acknowledgement".to_owned().into()
            });
        }
        if matches!(kind, 4 | 7) {
            limits::message(data, &files)?;
        }
        let (clicked, mut choices) = (interaction.clicked, None);
        let (original, last) = match (interaction.kind, kind) {
            (Kind::Command | Kind::Button, 4 | 5) => {
                let message = self.reply(id, data, files);
                (Some(message.id), Some(message))
            }
            (Kind::Button, 6) => (clicked, None),
            (Kind::Button, 7) => (clicked, clicked.and_then(|clicked| self.change(clicked, data, files))),
            (Kind::Autocomplete, 8) => {
                limits::choices(&data["choices"])?;
                let pair = |choice: &Value| {
                    (choice["name"].as_str().unwrap().into(), choice["value"].as_str().unwrap().into())
                };
                choices = Some(data["choices"].as_array().unwrap().iter().map(pair).collect());
                (None, None)
            }
            _ => return Err(format!("callback {kind} is not allowed here").into()),
        };
        let response = json!({ "resource": { "type": kind, "message": last.as_ref().map(super::Message::json) } });
        let interaction = self.interactions.get_mut(&id).unwrap();
        let _ = interaction.listener.take().map(|listener| listener.send((Instant::now(), data["flags"] == 64)));
        (interaction.callback, interaction.original, interaction.last, interaction.choices) =
            (Some(kind), original, last, choices);
        Ok(response)
    }

    /// A message under an interaction's token.
    fn reply(&mut self, id: u64, body: &Value, files: Vec<Upload>) -> super::Message {
        let Interaction { location, member, clicked, .. } = self.interactions[&id];
        let mut message = self.create(location.channel, Some(member), body, files);
        message.reply_to = clicked;
        if location.is_user_install && location.member_permissions & Location::USE_EXTERNAL_APPS == 0 {
            message.private_to = Some(member);
        }
        self.messages.insert(message.id, message.clone());
        message
    }

    fn under_token(&mut self, method: &str, id: u64, path: &[&str], body: &Value, files: Vec<Upload>) -> Answer {
        let interaction = self.interactions.get(&id).filter(|interaction| interaction.callback.is_some());
        let interaction = interaction.ok_or(Error::Refused(404, 10015))?;
        if self.now() > interaction.sent_at + TOKEN_LIFE {
            return Err("the token has expired".to_owned().into());
        }
        let location = interaction.location;
        let original = interaction.original.and_then(|original| self.messages.get(&original));
        let message = match path {
            [] if location.is_user_install && interaction.follow_ups.len() >= 5 => {
                return Err("a sixth follow-up".to_owned().into());
            }
            [] if original.is_some_and(super::Message::is_placeholder) => {
                return Err("a follow-up would fill the placeholder".to_owned().into());
            }
            [] => {
                limits::message(body, &files)?;
                let message = self.reply(id, body, files);
                self.interactions.get_mut(&id).unwrap().follow_ups.push(message.id);
                message
            }
            ["messages", which] => {
                let own = which.parse().ok().filter(|which| interaction.follow_ups.contains(which));
                let target = if *which == "@original" { interaction.original } else { own };
                match self.on_message(
                    method,
                    target.ok_or_else(|| "not this token's message".to_owned())?,
                    body,
                    files,
                )? {
                    Some(message) if method == "PATCH" => message,
                    found => return Ok(found.map_or(Value::Null, |message| message.json())),
                }
            }
            _ => return Err("no such route".to_owned().into()),
        };
        self.interactions.get_mut(&id).unwrap().last = Some(message.clone());
        Ok(message.json())
    }

    fn on_message(
        &mut self,
        method: &str,
        id: u64,
        body: &Value,
        files: Vec<Upload>,
    ) -> Result<Option<super::Message>, Error> {
        match method {
            "GET" => self.messages.get(&id).cloned().map(Some).ok_or(UNKNOWN_MESSAGE),
            "DELETE" => self.messages.remove(&id).map(|_| None).ok_or(UNKNOWN_MESSAGE),
            _ => {
                limits::message(body, &files)?;
                self.change(id, body, files).map(Some).ok_or(UNKNOWN_MESSAGE)
            }
        }
    }

    fn in_channel(
        &mut self,
        method: &str,
        channel: u64,
        path: &[&str],
        body: &Value,
        files: Vec<Upload>,
        headers: &mut HeaderMap,
    ) -> Answer {
        let location = self.locations.get(&channel).copied().unwrap_or(Location { channel, ..Location::TEXT });
        let needs = |permission: u64| {
            if location.server.is_some() && location.permissions & permission == 0 {
                Err(Error::Refused(403, 50013))
            } else {
                Ok(())
            }
        };
        match (method, path) {
            _ if location.is_user_install => Err("a user install has no channel routes".to_owned().into()),
            _ if self.deleted_channels.contains(&channel) => Err(Error::Refused(404, 10003)),
            _ if !self.is_in_server => Err(Error::Refused(403, 50001)),
            ("GET", []) => Ok(json!({ "id": channel.to_string(), "type": location.kind })),
            ("POST", ["messages"]) => {
                needs(Location::SEND_MESSAGES)?;
                self.count_in_channel(channel, headers)?;
                limits::message(body, &files)?;
                let nonce = body["nonce"]
                    .as_str()
                    .filter(|_| body["enforce_nonce"] == true)
                    .ok_or_else(|| "a post needs a nonce".to_owned())?;
                let earlier = self.nonces.get(nonce).and_then(|id| self.messages.get(id)).cloned();
                let message = earlier.unwrap_or_else(|| self.create(channel, None, body, files));
                self.nonces.insert(nonce.to_owned(), message.id);
                Ok(message.json())
            }
            (_, ["messages", id]) => Ok(self
                .on_message(method, id.parse().unwrap(), body, files)?
                .map_or(Value::Null, |message| message.json())),
            ("POST", ["threads"] | ["messages", _, "threads"]) if location.kind == 0 => {
                needs(Location::CREATE_THREADS)?;
                self.count_in_channel(channel, headers)?;
                limits::thread(body)?;
                if path.len() == 1 && body["type"] != 11 {
                    return Err("a thread with no message is private by default".to_owned().into());
                }
                let id = path.get(1).map_or_else(|| self.fresh_id(), |message| message.parse().unwrap());
                if self.locations.insert(id, location.thread(id)).is_some() {
                    return Err(Error::Refused(400, 160_004));
                }
                self.parents.insert(id, channel);
                self.threads.push((id, body["name"].as_str().unwrap().to_owned()));
                Ok(json!({ "id": id.to_string(), "type": 11, "name": body["name"] }))
            }
            _ => Err("no such route".to_owned().into()),
        }
    }
}
