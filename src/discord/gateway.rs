//! Connecting to the gateway, and serving until told to stop.

use std::{
    net::SocketAddr,
    sync::{Arc, OnceLock},
    time::Duration,
};

use async_trait::async_trait;
use reqwest::StatusCode;
use serenity::{
    all::{
        ApplicationId, ClientBuilder, ConnectionStage, Context, EventHandler, GatewayError, GatewayIntents, Ready,
        ShardManager, UserId,
    },
    http::{HttpBuilder, LightMethod, Route},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    FatalCloses, Settings, Shards,
    desk::Desk,
    events,
    metrics::{self, Metrics},
    poster::Bot,
    registration,
    responder::Interaction,
    sender::{Lane, Outgoing, SendError, Sender},
};
use crate::{
    chat::{Action, Chat, Responder, refuse},
    club::Club,
    model::Refusal,
};

const WATCH_INTERVAL: Duration = Duration::from_millis(100);
/// How long a stop waits for the gateway, and then for the requests in hand.
const GRACE: Duration = Duration::from_secs(4);

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error(
        "Discord rejected the token. Reset it on the Bot page at https://discord.com/developers/applications, and set DISCORD_TOKEN. A token that you had it save is in .env in its data folder"
    )]
    BadToken,
    #[error("Discord closed the connection for good, with code {0}")]
    Closed(&'static str),
    #[error("cannot reach Discord: {0}. Check the network, and DISCORD_API_URL if it is set")]
    Unreachable(String),
    #[error("cannot serve metrics on {0}: {1}. Choose another --metrics-address")]
    Metrics(SocketAddr, std::io::Error),
}

fn unreachable(cause: impl std::fmt::Display) -> ServeError {
    ServeError::Unreachable(cause.to_string())
}

struct Handler {
    chat: Arc<Chat>,
    sender: Arc<Sender>,
    desk: Desk,
    metrics: Arc<Metrics>,
    application: Arc<OnceLock<ApplicationId>>,
    me: OnceLock<UserId>,
    /// Of several processes, the one with shard 0 registers the commands.
    registers: bool,
    tasks: TaskTracker,
}

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, "connected to Discord");
        let _ = self.application.set(ready.application.id);
        if self.me.set(ready.user.id).is_ok() {
            tracing::info!(link = %registration::invitation(ready.application.id), "invite the bot to a server");
            if self.registers {
                registration::register(&self.sender, ready.application.id).await;
            }
        }
    }

    async fn interaction_create(&self, _: Context, event: serenity::all::Interaction) {
        let _in_hand = self.tasks.token();
        let Some((request, address)) = events::read(&event, self.me.get().copied()) else { return };
        drop(event);
        let Some(ticket) = self.desk.admit(request.actor.interaction, request.actor.player.id).await else { return };
        let is_admitted = ticket.is_admitted();
        let responder = Interaction::new(&self.sender, address, self.chat.club.now(), ticket);
        self.metrics.in_hand.inc();
        match request.action {
            // Boxed, so that an event that only waits in line takes little memory.
            _ if is_admitted => Box::pin(self.chat.handle(request, &responder)).await,
            Action::Suggest { .. } => drop(responder.suggest(Vec::new()).await),
            _ => drop(responder.answer(refuse(&Refusal::Busy, request.actor.language)).await),
        }
        self.metrics.in_hand.dec();
    }
}

/// Runs the bot until `stop` completes.
pub async fn serve(
    settings: Settings,
    club: Club,
    closes: FatalCloses,
    stop: impl Future<Output = ()>,
) -> Result<(), ServeError> {
    let (metrics, application) = (Arc::new(Metrics::new()), Arc::new(OnceLock::new()));
    let sender = Arc::new(Sender::new(&settings, metrics.clone()).map_err(unreachable)?);
    let bot = Bot { sender: sender.clone(), application: application.clone(), timepiece: club.timepiece().clone() };
    let chat = Arc::new(Chat::new(club, Arc::new(bot)));
    if let Some(address) = settings.metrics_address {
        let listener =
            tokio::net::TcpListener::bind(address).await.map_err(|error| ServeError::Metrics(address, error))?;
        tracing::info!(address = %listener.local_addr().unwrap_or(address), "serving /health and /metrics");
        tokio::spawn(axum::serve(listener, metrics::router(metrics.clone(), chat.clone())).into_future());
    }

    let mut stop = std::pin::pin!(stop);
    let (url, shards) = tokio::select! {
        found = find_gateway(&sender) => found?,
        () = &mut stop => return Ok(()),
    };
    let (shards, tasks, halt) = (settings.shards.unwrap_or(shards), TaskTracker::new(), CancellationToken::new());
    let mut http = HttpBuilder::new(settings.token.secret()).client(sender.client.clone()).ratelimiter_disabled(true);
    if let Some(api) = &settings.api {
        http = http.proxy(api.base());
    }
    let (desk, registers) = (Desk::new(metrics.clone()), shards.first == 0);
    let handler = Handler {
        chat: chat.clone(),
        sender,
        desk,
        metrics,
        application,
        me: OnceLock::new(),
        registers,
        tasks: tasks.clone(),
    };
    let client = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty()).event_handler(handler);
    let mut client = client.await.map_err(unreachable)?;
    // If its own question failed, serenity has fallen back to Discord's real gateway.
    *client.ws_url.lock().await = url;

    let manager = client.shard_manager.clone();
    tasks.spawn(chat.clone().work(halt.clone(), tasks.clone()));
    let ended = tokio::select! {
        // serenity's range includes its end.
        ended = client.start_shard_range(shards.first..shards.last, shards.total) => ended.map_err(gateway_error),
        close = closes.next() => Err(ServeError::Closed(close)),
        () = watch(&manager, &chat) => Ok(()),
        () = stop => Ok(()),
    };
    tracing::info!("stopping");
    halt.cancel();
    tasks.close();
    if ended.is_ok() {
        let _ = tokio::time::timeout(GRACE, manager.shutdown_all()).await;
    }
    let finishing = async {
        tasks.wait().await;
        chat.club.close().await;
    };
    let _ = tokio::time::timeout(GRACE, finishing).await;
    ended
}

/// The gateway's address and the shards that Discord advises. This is also the check of the token.
async fn find_gateway(sender: &Sender) -> Result<(String, Shards), ServeError> {
    let answer = match sender.send(Outgoing::new(Lane::Bot, LightMethod::Get, Route::GatewayBot)).await {
        Err(SendError::Rejected { status: StatusCode::UNAUTHORIZED, .. }) => return Err(ServeError::BadToken),
        answer => answer.map_err(unreachable)?,
    };
    let url = answer["url"].as_str().ok_or_else(|| unreachable("its answer names no gateway"))?;
    Ok((url.to_owned(), Shards::all(answer["shards"].as_u64().and_then(|count| count.try_into().ok()).unwrap_or(1))))
}

fn gateway_error(error: serenity::Error) -> ServeError {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => ServeError::BadToken,
        serenity::Error::Gateway(_) => ServeError::Closed("4013 or 4014: it refuses our intents. Upgrade Damas"),
        other => unreachable(other),
    }
}

/// Tells `chat` whether players can reach it. serenity's own events for that come in no order.
async fn watch(manager: &ShardManager, chat: &Chat) {
    loop {
        chat.set_online(manager.runners.lock().await.values().any(|runner| runner.stage == ConnectionStage::Connected));
        tokio::time::sleep(WATCH_INTERVAL).await;
    }
}
