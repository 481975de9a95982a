//! Health and Prometheus metrics over HTTP.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::Registry,
};

use crate::chat::Chat;

type Labelled = Family<[(&'static str, String); 1], Counter>;

pub(super) struct Metrics {
    registry: Registry,
    interactions: Labelled,
    answer_time: Histogram,
    requests: Labelled,
    running_games: Gauge,
    online: Gauge,
    pub in_hand: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let (interactions, requests) = (Labelled::default(), Labelled::default());
        let (running_games, online, in_hand) = (Gauge::default(), Gauge::default(), Gauge::default());
        let answer_time = Histogram::new([0.01, 0.03, 0.1, 0.3, 1.0, 3.0]);
        let mut registry = Registry::with_prefix("damas");
        registry.register("interactions", "Interactions answered, as served or busy", interactions.clone());
        registry.register("answer_seconds", "The time from an event to its first answer", answer_time.clone());
        registry.register("discord_requests", "Requests to Discord, by status", requests.clone());
        registry.register("running_games", "Games that are running", running_games.clone());
        registry.register("online", "Whether a shard is connected", online.clone());
        registry.register("interactions_in_hand", "Interactions that are being worked on", in_hand.clone());
        Self { registry, interactions, answer_time, requests, running_games, online, in_hand }
    }

    pub fn count_answer(&self, was_served: bool, time: Duration) {
        self.interactions.get_or_create(&[("outcome", if was_served { "served" } else { "busy" }.to_owned())]).inc();
        self.answer_time.observe(time.as_secs_f64());
    }

    pub fn count_request(&self, status: Option<StatusCode>) {
        self.requests.get_or_create(&[("status", status.as_ref().map_or("none", StatusCode::as_str).to_owned())]).inc();
    }
}

type Shared = State<(Arc<Metrics>, Arc<Chat>)>;

pub(super) fn router(metrics: Arc<Metrics>, chat: Arc<Chat>) -> Router {
    Router::new().route("/health", get(health)).route("/metrics", get(scrape)).with_state((metrics, chat))
}

async fn health(State((_, chat)): Shared) -> (StatusCode, &'static str) {
    match (chat.is_online(), chat.club.running_games().await) {
        (true, Ok(_)) => (StatusCode::OK, "ok\n"),
        (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n"),
        (_, Err(_)) => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
    }
}

async fn scrape(State((metrics, chat)): Shared) -> impl IntoResponse {
    metrics.online.set(chat.is_online().into());
    if let Ok(games) = chat.club.running_games().await {
        metrics.running_games.set(games as i64);
    }
    let mut text = String::new();
    let _ = prometheus_client::encoding::text::encode(&mut text, &metrics.registry);
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
