//! Noticing that Discord's REST API is down, and that it is back.

use std::{sync::Arc, time::Duration};

use serenity::http::{LightMethod, Route};

use super::{
    error::SendError,
    sender::{Lane, Outgoing, Sender},
};
use crate::scheduler::Uptime;

const PROBE_INTERVAL: Duration = Duration::from_secs(2);

/// One route may fail by itself, so a request that is given up counts as an outage only if a probe fails too.
pub(super) async fn watch(sender: Arc<Sender>, uptime: Arc<Uptime>) {
    loop {
        let first_sent = sender.next_failure().await;
        if is_answering(&sender).await {
            continue;
        }
        tracing::error!("Discord's REST API is failing, so the clocks are stopped");
        uptime.rest_failed(first_sent.elapsed());
        while !is_answering(&sender).await {
            tokio::time::sleep(PROBE_INTERVAL).await;
        }
        tracing::info!("Discord's REST API is back");
        uptime.rest_recovered();
    }
}

async fn is_answering(sender: &Sender) -> bool {
    // A route that needs the token, so that no cache answers for Discord.
    let probe = Outgoing::new(Lane::Bot, LightMethod::Get, Route::Oauth2ApplicationCurrent);
    let answer = sender.send(probe).await;
    !answer.as_ref().is_err_and(SendError::is_outage)
}
