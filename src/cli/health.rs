//! `/health` and `/metrics` over HTTP.

use std::sync::Arc;

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{encoding::text, metrics::gauge::ConstGauge, registry::Registry};

use crate::{
    club::{Club, ClubError},
    discord::Metrics,
    model::Refusal,
    scheduler::Uptime,
    store::{Backups, Location},
    web::Site,
};

#[derive(Clone)]
pub struct Watched {
    pub club: Arc<Club>,
    pub database: Location,
    pub uptime: Arc<Uptime>,
    pub metrics: Arc<Metrics>,
    pub site: Option<Arc<Site>>,
    pub backups: Option<Backups>,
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
    if watched.uptime.is_rest_down() {
        return Some("Discord's REST API is failing".to_owned());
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

async fn metrics(State(watched): State<Watched>) -> impl IntoResponse {
    let mut body = String::new();
    let _ = text::encode_registry(&mut body, watched.metrics.registry());
    let _ = text::encode(&mut body, &gauges(&watched).await);
    (
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        body,
    )
}

/// What is read anew for each request. A figure that is not known is left out.
async fn gauges(
    Watched {
        club,
        uptime,
        site,
        backups,
        ..
    }: &Watched,
) -> Registry {
    let mut registry = Registry::with_prefix("damas");
    let mut add = |name: &str, help: &str, figure: Option<usize>| {
        if let Some(figure) = figure {
            registry.register(name, help, ConstGauge::new(figure as i64));
        }
    };
    let is_online = uptime.shards_down().is_empty();
    add(
        "online",
        "Whether every shard is connected",
        Some(is_online.into()),
    );
    add(
        "running_games",
        "Games that are running",
        club.running_games().await.ok(),
    );
    add(
        "overdue_work",
        "Tasks that have been due for over ten seconds",
        club.overdue_work(uptime.shards).await.ok(),
    );
    let pages = site.as_ref().map_or(0, |site| site.open_page_count());
    add(
        "open_pages",
        "Pages of the web board that are open",
        Some(pages),
    );
    let age = backups.as_ref().and_then(Backups::age);
    add(
        "last_backup_age_seconds",
        "The time since the last daily backup",
        age.map(|age| age.as_secs() as usize),
    );
    registry
}
