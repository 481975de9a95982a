//! Where the bot meets time and other threads. The simulator takes these over, so that one seed gives one run.
//!
//! Outside this crate's own tests [`is_on`] is always false, and nothing here does more than its name says.

use std::time::{Duration, Instant, SystemTime};

use governor::{RateLimiter, middleware::NoOpMiddleware};

/// The clocks of a simulation, as they stood at `origin`.
#[derive(Clone, Copy)]
pub struct Time {
    pub origin: tokio::time::Instant,
    pub machine: SystemTime,
    /// Time that the simulation has passed over, as if the bot had been idle in it.
    pub skipped: Duration,
}

#[cfg(test)]
thread_local! {
    /// It is set on the thread of a simulation.
    pub static TIME: std::cell::Cell<Option<Time>> = const { std::cell::Cell::new(None) };
}

fn time() -> Option<Time> {
    #[cfg(test)]
    return TIME.get();
    #[cfg(not(test))]
    None
}

/// A simulation draws no picture and cuts every search short, since it judges neither.
pub fn is_on() -> bool {
    time().is_some()
}

pub fn system_time() -> SystemTime {
    time().map_or_else(SystemTime::now, |time| time.machine + time.origin.elapsed())
}

pub fn skipped() -> Duration {
    time().map_or(Duration::ZERO, |time| time.skipped)
}

/// Waits for work that is done on another thread. In a simulation nothing else runs meanwhile, and no time passes.
pub async fn wait<T>(work: impl Future<Output = T>) -> T {
    #[cfg(test)]
    if is_on() {
        return futures_executor::block_on(tokio::task::unconstrained(work));
    }
    work.await
}

/// The runtime's clock, for rate limits.
#[derive(Clone, Copy)]
pub struct RuntimeClock;

impl governor::clock::Clock for RuntimeClock {
    type Instant = Instant;

    fn now(&self) -> Instant {
        tokio::time::Instant::now().into_std()
    }
}

pub type Limiter<Key, State> = RateLimiter<Key, State, RuntimeClock, NoOpMiddleware<Instant>>;
