//! Keeping to Discord's rate limits: the global one, and a bucket for each group of routes in each channel.

use std::{collections::HashMap, num::NonZeroU32, sync::Arc, time::Duration};

use governor::{DefaultDirectRateLimiter, Quota};
use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use serenity::http::{LightMethod, Route};
use tokio::{sync::OwnedMutexGuard, time::Instant};

/// Discord allows 50 requests a second. We send at most 45 in any second, the burst included.
const GLOBAL: Quota =
    Quota::per_second(NonZeroU32::new(40).unwrap()).allow_burst(NonZeroU32::new(5).unwrap());
/// The share of the global limit for deleting messages and changing roles.
const TIDYING: Quota =
    Quota::per_second(NonZeroU32::new(15).unwrap()).allow_burst(NonZeroU32::new(5).unwrap());
/// The global limit counts as nearly reached when this many requests are waiting for it.
const LONG_QUEUE: usize = 3;
/// No wait is longer, whatever a header claims.
const MAX_WAIT_SECONDS: f64 = 3600.0;

/// A route, split as Discord splits it.
#[derive(Clone)]
pub(super) struct RouteKey {
    /// The method and the path, without its ids or its token. It is safe to log.
    pub template: String,
    /// The first id in the path, such as a channel's. Each id has buckets of its own.
    resource: String,
}

impl RouteKey {
    /// The key of a bucket that no other route shares.
    fn alone(&self) -> Self {
        Self {
            template: format!("{} alone", self.template),
            resource: self.resource.clone(),
        }
    }

    pub fn of(method: LightMethod, route: Route<'_>) -> Self {
        let path = route.path();
        let is_id = |segment: &&str| segment.parse::<u64>().is_ok();
        let mut segments: Vec<&str> = path
            .split('/')
            .skip_while(|&segment| segment != "v10")
            .skip(1)
            .map(|segment| if is_id(&segment) { "{id}" } else { segment })
            .collect();
        if let ["interactions" | "webhooks", _, token, ..] = &mut segments[..] {
            *token = "{token}";
        }
        Self {
            template: format!("{} /{}", method.reqwest_method(), segments.join("/")),
            resource: path.split('/').find(is_id).unwrap_or_default().to_owned(),
        }
    }
}

#[derive(Default)]
struct Bucket {
    queue: Arc<tokio::sync::Mutex<()>>,
    /// How many requests remain, and until when. It is unknown before the first answer.
    window: Mutex<Option<(u64, Instant)>>,
}

impl Bucket {
    fn current_window(&self) -> Option<(u64, Instant)> {
        self.window
            .lock()
            .filter(|&(_, until)| until > Instant::now())
    }

    /// `None` unless it is empty.
    fn wait(&self) -> Option<Duration> {
        let (remaining, until) = self.current_window()?;
        (remaining == 0).then(|| until - Instant::now())
    }
}

#[derive(Default)]
struct Buckets {
    /// The `X-RateLimit-Bucket` that each template has answered with. Several may share one.
    names: HashMap<String, String>,
    by_name_and_resource: HashMap<(String, String), Arc<Bucket>>,
}

/// The right to send one request.
pub(super) struct Permit {
    key: RouteKey,
    bucket: Arc<Bucket>,
    /// While the bucket's limit is unknown, one request holds this lock until its answer arrives.
    alone: Option<OwnedMutexGuard<()>>,
}

pub(super) struct RateLimits {
    global: DefaultDirectRateLimiter,
    tidying: DefaultDirectRateLimiter,
    paused_until: Mutex<Instant>,
    /// Each request that waits for the global limit holds a clone, so the reference count gives the
    /// length of the queue.
    global_queue: Arc<()>,
    buckets: Mutex<Buckets>,
}

impl RateLimits {
    pub fn new() -> Self {
        Self {
            global: DefaultDirectRateLimiter::direct(GLOBAL),
            tidying: DefaultDirectRateLimiter::direct(TIDYING),
            paused_until: Mutex::new(Instant::now()),
            global_queue: Arc::default(),
            buckets: Mutex::default(),
        }
    }

    /// Whether a request would go out with next to no wait.
    pub fn has_room(&self, key: &RouteKey) -> bool {
        let is_paused = *self.paused_until.lock() > Instant::now();
        let is_near_limit = Arc::strong_count(&self.global_queue) > LONG_QUEUE;
        !is_paused && !is_near_limit && self.wait_for_bucket(key).is_none()
    }

    /// How long a request would wait for its bucket.
    pub fn wait_for_bucket(&self, key: &RouteKey) -> Option<Duration> {
        self.bucket(key).wait()
    }

    /// Notes a long 429 for its route alone. It comes from a limit of that route's own, such as the one on
    /// opening threads, so the other routes of its bucket may go on.
    pub fn suspend(&self, key: &RouteKey, wait: Duration) {
        *self.bucket(&key.alone()).window.lock() = Some((0, Instant::now() + wait));
    }

    /// For how much longer a route is suspended.
    pub fn suspension(&self, key: &RouteKey) -> Option<Duration> {
        self.wait_for_bucket(&key.alone())
    }

    pub async fn wait_to_tidy(&self) {
        self.tidying.until_ready().await;
    }

    /// Waits until the request may be sent. There is no timeout, since a long queue of our own is
    /// no reason to drop a request.
    pub async fn acquire(&self, key: RouteKey) -> Permit {
        let bucket = self.bucket(&key);
        let queue = bucket.queue.clone().lock_owned().await;
        while let Some((0, until)) = bucket.current_window() {
            tokio::time::sleep_until(until).await;
        }
        let alone = match bucket.current_window() {
            Some((remaining, until)) => {
                *bucket.window.lock() = Some((remaining.saturating_sub(1), until));
                drop(queue);
                None
            }
            None => Some(queue),
        };
        self.wait_for_global_limit().await;
        Permit { key, bucket, alone }
    }

    /// Updates the bucket from an answer's headers. `retry_after` is the wait that a 429 asked for.
    pub fn update(&self, permit: Permit, headers: &HeaderMap, retry_after: Option<Duration>) {
        if let Some(name) = header(headers, "x-ratelimit-bucket") {
            let mut buckets = self.buckets.lock();
            buckets
                .names
                .insert(permit.key.template.clone(), name.to_owned());
            let key = (name.to_owned(), permit.key.resource.clone());
            buckets
                .by_name_and_resource
                .entry(key)
                .or_insert_with(|| permit.bucket.clone());
        }
        let remaining =
            header(headers, "x-ratelimit-remaining").and_then(|count| count.parse::<u64>().ok());
        let reported = remaining.zip(seconds_in(headers, "x-ratelimit-reset-after"));
        let Some((remaining, wait)) = retry_after.map(|wait| (0, wait)).or(reported) else {
            return;
        };
        // The route may have turned out to share another's bucket.
        for bucket in [self.bucket(&permit.key), permit.bucket] {
            // Our own count includes the requests that are still on their way.
            let counted = bucket
                .current_window()
                .map_or(remaining, |(counted, _)| counted);
            *bucket.window.lock() = Some((remaining.min(counted), Instant::now() + wait));
        }
        drop(permit.alone);
    }

    pub fn pause(&self, wait: Duration) {
        *self.paused_until.lock() = Instant::now() + wait;
    }

    fn bucket(&self, key: &RouteKey) -> Arc<Bucket> {
        let Buckets {
            names,
            by_name_and_resource: buckets,
        } = &mut *self.buckets.lock();
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, bucket| {
                bucket.current_window().is_some() || bucket.queue.try_lock().is_err()
            });
            buckets.reserve(buckets.len());
        }
        let name = names.get(&key.template).unwrap_or(&key.template);
        buckets
            .entry((name.clone(), key.resource.clone()))
            .or_default()
            .clone()
    }

    async fn wait_for_global_limit(&self) {
        let _waiting = self.global_queue.clone();
        let paused_until = || *self.paused_until.lock();
        loop {
            if paused_until() > Instant::now() {
                tokio::time::sleep_until(paused_until()).await;
            }
            self.global.until_ready().await;
            if paused_until() <= Instant::now() {
                return;
            }
        }
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

pub(super) fn seconds_in(headers: &HeaderMap, name: &str) -> Option<Duration> {
    seconds(header(headers, name)?.parse().ok()?)
}

pub(super) fn seconds(count: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(count.min(MAX_WAIT_SECONDS)).ok()
}
