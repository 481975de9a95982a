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
    store::Location,
};

#[derive(Clone)]
pub struct Watched {
    pub club: Arc<Club>,
    pub database: Location,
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
    match fault(&watched).await {
        None => (StatusCode::OK, "ok\n".to_owned()),
        Some(fault) => (StatusCode::SERVICE_UNAVAILABLE, fault + "\n"),
    }
}

async fn fault(watched: &Watched) -> Option<String> {
    if watched.database.require_room().is_err() {
        return Some("the disk of the database is full, or nearly so".to_owned());
    }
    let down: Vec<String> = watched
        .uptime
        .shards_down()
        .iter()
        .map(u32::to_string)
        .collect();
    if !down.is_empty() {
        return Some(format!(
            "not connected to Discord on shard {}",
            down.join(", ")
        ));
    }
    let fault = match watched.club.try_writing().await.err()? {
        ClubError::Refused(Refusal::DatabaseReplaced) => {
            "the database file was deleted or replaced"
        }
        _ => "the database does not answer, or cannot be written",
    };
    Some(fault.to_owned())
}

async fn metrics(
    State(Watched {
        club,
        uptime,
        metrics,
        ..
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
