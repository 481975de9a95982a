//! `/health` and `/metrics` over HTTP.

use std::sync::Arc;

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};

use crate::{
    club::{Club, ClubError},
    discord::Metrics,
    model::Refusal,
    scheduler::Uptime,
};

#[derive(Clone)]
pub struct Watched {
    pub club: Arc<Club>,
    pub uptime: Arc<Uptime>,
    pub metrics: Arc<Metrics>,
}

pub fn router(watched: Watched) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(watched)
}

async fn health(State(watched): State<Watched>) -> (StatusCode, String) {
    let down: Vec<String> = watched
        .uptime
        .shards_down()
        .iter()
        .map(u32::to_string)
        .collect();
    let error = if down.is_empty() {
        match watched.club.running_games().await {
            Ok(_) => return (StatusCode::OK, "ok\n".to_owned()),
            Err(ClubError::Refused(Refusal::DatabaseReplaced)) => {
                "the database file was deleted or replaced".to_owned()
            }
            Err(_) => "the database does not answer".to_owned(),
        }
    } else {
        format!("not connected to Discord on shard {}", down.join(", "))
    };
    (StatusCode::SERVICE_UNAVAILABLE, error + "\n")
}

async fn metrics(
    State(Watched {
        club,
        uptime,
        metrics,
    }): State<Watched>,
) -> impl IntoResponse {
    metrics.online.set(uptime.shards_down().is_empty().into());
    if let Ok(games) = club.running_games().await {
        metrics.running_games.set(games as i64);
    }
    (
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        metrics.encode(),
    )
}
