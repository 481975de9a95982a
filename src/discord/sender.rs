//! The one way out to Discord's REST API. It owns timeouts, rate limits and retries.

use std::{
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};
use governor::{DefaultDirectRateLimiter, Quota};
use reqwest::{Client, RequestBuilder, Response, StatusCode, header, multipart};
use serde_json::Value;
use serenity::http::{LightMethod, RatelimitingBucket, Request, Route};
use tokio::time::Instant;

use super::{ApiUrl, Settings, metrics::Metrics};
use crate::{
    chat::{File, Undelivered},
    keyed_lock::KeyedLock,
};

/// Discord allows 50 requests a second. With the burst, no second holds more than 45 of ours.
const GLOBAL: Quota = Quota::per_second(NonZeroU32::new(40).unwrap()).allow_burst(NonZeroU32::new(5).unwrap());
/// The part of those that tidying may take. It gives up after waiting this long.
const TIDYING: Quota = Quota::per_second(NonZeroU32::new(15).unwrap()).allow_burst(NonZeroU32::new(5).unwrap());
const TIDYING_WAIT: Duration = Duration::from_secs(20);

const TIMEOUT: Duration = Duration::from_secs(6);
/// Short enough for a second try within an interaction's three seconds.
const CALLBACK_TIMEOUT: Duration = Duration::from_millis(1500);
const RETRIES: usize = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lane {
    /// The first answer to an interaction.
    Callback,
    /// Anything else under an interaction's token, which is outside the global limit.
    Webhook,
    Bot,
    Tidying,
}

pub(super) struct Outgoing<'a> {
    pub lane: Lane,
    pub method: LightMethod,
    pub route: Route<'a>,
    pub body: Option<Value>,
    pub files: Vec<File>,
}

impl<'a> Outgoing<'a> {
    pub const fn new(lane: Lane, method: LightMethod, route: Route<'a>) -> Self {
        Self { lane, method, route, body: None, files: Vec::new() }
    }

    pub fn with(self, body: Value, files: Vec<File>) -> Self {
        Self { body: Some(body), files, ..self }
    }
}

/// It never holds a URL, since those hold tokens.
#[derive(Debug, thiserror::Error)]
pub(super) enum SendError {
    #[error("Discord answered {status} with code {code}")]
    Rejected { status: StatusCode, code: u64 },
    #[error("rate limited for {0:?}")]
    Limited(Duration),
    #[error("{0}")]
    Unavailable(String),
}

impl From<reqwest::Error> for SendError {
    fn from(error: reqwest::Error) -> Self {
        let cause = if error.is_timeout() {
            "no answer in time"
        } else if error.is_connect() {
            "cannot connect"
        } else {
            "the connection broke"
        };
        Self::Unavailable(cause.to_owned())
    }
}

impl From<SendError> for Undelivered {
    fn from(error: SendError) -> Self {
        if matches!(error, SendError::Rejected { .. }) { Self::Refused } else { Self::Failed }
    }
}

pub(super) struct Sender {
    pub client: Client,
    pub api: Option<ApiUrl>,
    authorization: String,
    global: DefaultDirectRateLimiter,
    tidying: DefaultDirectRateLimiter,
    /// A bucket takes one request at a time, and stays locked while it is empty.
    buckets: KeyedLock<(RatelimitingBucket, reqwest::Method)>,
    paused_until: Mutex<Instant>,
    metrics: Arc<Metrics>,
}

impl Sender {
    pub fn new(settings: &Settings, metrics: Arc<Metrics>) -> reqwest::Result<Self> {
        let mut client =
            Client::builder().timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none()).pool_max_idle_per_host(32);
        if settings.api.as_ref().is_some_and(ApiUrl::is_loopback) {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            api: settings.api.clone(),
            authorization: format!("Bot {}", settings.token.secret()),
            global: DefaultDirectRateLimiter::direct(GLOBAL),
            tidying: DefaultDirectRateLimiter::direct(TIDYING),
            buckets: KeyedLock::default(),
            paused_until: Mutex::new(Instant::now()),
            metrics,
        })
    }

    /// Sends a request, again if that may help, and returns the body of the answer.
    pub async fn send(&self, outgoing: Outgoing<'_>) -> Result<Value, SendError> {
        if outgoing.lane == Lane::Tidying {
            let waited = tokio::time::timeout(TIDYING_WAIT, self.tidying.until_ready()).await;
            waited.map_err(|_| SendError::Limited(TIDYING_WAIT))?;
        }
        let backoff =
            ExponentialBuilder::new().with_min_delay(Duration::from_millis(150)).with_max_times(RETRIES).with_jitter();
        let sent = (|| self.attempt(&outgoing)).retry(backoff).adjust(|error, delay| match error {
            SendError::Limited(wait) => delay.and(Some(*wait)).filter(|&wait| wait <= LONGEST_WAIT),
            SendError::Unavailable(_) => delay,
            SendError::Rejected { .. } => None,
        });
        sent.await.inspect_err(|error| match error {
            SendError::Rejected { status: StatusCode::NOT_FOUND, .. } if outgoing.method == LightMethod::Delete => {}
            _ => tracing::warn!(method = ?outgoing.method, %error, "a request to Discord failed"),
        })
    }

    async fn attempt(&self, outgoing: &Outgoing<'_>) -> Result<Value, SendError> {
        let mut bucket = None;
        if matches!(outgoing.lane, Lane::Bot | Lane::Tidying) {
            let key = (outgoing.route.ratelimiting_bucket(), outgoing.method.reqwest_method());
            let waited = tokio::time::timeout(LONGEST_WAIT, self.buckets.lock(key)).await;
            bucket = waited.map_err(|_| SendError::Limited(2 * LONGEST_WAIT))?;
            self.wait_for_global_limit().await;
        }
        let response = self.build(outgoing)?.send().await.inspect_err(|_| self.metrics.count_request(None))?;
        let status = response.status();
        self.metrics.count_request(Some(status));
        let is_empty = header(&response, "x-ratelimit-remaining") == Some(Duration::ZERO);
        let reset = header(&response, "x-ratelimit-reset-after").filter(|_| is_empty);
        let (retry_after, is_global) =
            (header(&response, "retry-after"), response.headers().contains_key("x-ratelimit-global"));
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        let wait = (status == StatusCode::TOO_MANY_REQUESTS)
            .then(|| retry_after.max(body["retry_after"].as_f64().and_then(seconds)).unwrap_or(Duration::from_secs(1)));
        if let Some((bucket, wait)) = bucket.zip(wait.or(reset)) {
            tokio::spawn(async move {
                tokio::time::sleep(wait).await;
                drop(bucket);
            });
        }
        if let Some(wait) = wait {
            if is_global || body["global"] == true {
                *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now() + wait;
            }
            return Err(SendError::Limited(wait));
        }
        match status {
            _ if status.is_success() => Ok(body),
            _ if status.is_server_error() => Err(SendError::Unavailable(format!("Discord answered {status}"))),
            _ => Err(SendError::Rejected { status, code: body["code"].as_u64().unwrap_or(0) }),
        }
    }

    async fn wait_for_global_limit(&self) {
        let paused_until = || *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            tokio::time::sleep_until(paused_until()).await;
            self.global.until_ready().await;
            if paused_until() <= Instant::now() {
                return;
            }
        }
    }

    fn build(&self, outgoing: &Outgoing<'_>) -> Result<RequestBuilder, SendError> {
        let json = outgoing.body.as_ref().map(Value::to_string);
        let plain = json.clone().filter(|_| outgoing.files.is_empty()).map(String::into_bytes);
        let request = Request::new(outgoing.route, outgoing.method).body(plain);
        let built = request.build(&self.client, &self.authorization, self.api.as_ref().map(ApiUrl::base));
        let mut request =
            built.map_err(|_| SendError::Rejected { status: StatusCode::BAD_REQUEST, code: 0 })?.build()?;
        *request.timeout_mut() = Some(if outgoing.lane == Lane::Callback { CALLBACK_TIMEOUT } else { TIMEOUT });
        if outgoing.files.is_empty() {
            return Ok(RequestBuilder::from_parts(self.client.clone(), request));
        }
        // serenity's own form cannot number several files from outside the library.
        request.headers_mut().remove(header::CONTENT_LENGTH);
        let mut form = multipart::Form::new().percent_encode_noop();
        for (index, file) in outgoing.files.iter().enumerate() {
            let part = multipart::Part::bytes(file.bytes.clone()).file_name(file.name.clone());
            form = form.part(format!("files[{index}]"), part.mime_str(media_type(&file.name))?);
        }
        Ok(RequestBuilder::from_parts(self.client.clone(), request)
            .multipart(form.text("payload_json", json.unwrap_or_default())))
    }
}

fn header(response: &Response, name: &str) -> Option<Duration> {
    seconds(response.headers().get(name)?.to_str().ok()?.parse().ok()?)
}

/// At most an hour, whatever is claimed.
fn seconds(count: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(count.min(3600.0)).ok()
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "text/plain; charset=utf-8",
    }
}
