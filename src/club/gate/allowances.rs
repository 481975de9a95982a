//! How often one member may post, start games and ask for costly work. Each process counts for itself.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock as _};

use super::caller::Asker;
use crate::model::{Class, PlayerId, Refusal};

/// Ten at once, and then one more every six seconds.
const COSTLY: Quota = Quota::per_minute(NonZeroU32::new(10).unwrap());
const POSTS: Quota = Quota::per_minute(NonZeroU32::new(12).unwrap());

/// The burst lets a member reach their limit of games at once. The rate stops endless starting and resigning.
const STARTS: Quota = POSTS.allow_burst(NonZeroU32::new(75).unwrap());

pub struct Allowances {
    costly: DefaultKeyedRateLimiter<PlayerId>,
    posts: DefaultKeyedRateLimiter<PlayerId>,
    starts: DefaultKeyedRateLimiter<PlayerId>,
}

impl Allowances {
    pub fn new() -> Self {
        Self {
            costly: DefaultKeyedRateLimiter::keyed(COSTLY),
            posts: DefaultKeyedRateLimiter::keyed(POSTS),
            starts: DefaultKeyedRateLimiter::keyed(STARTS),
        }
    }

    /// Counts one request of `class`, or refuses it if the asker has made too many.
    pub(super) fn count(&self, asker: &Asker, class: Class) -> Result<(), Refusal> {
        let member = &asker.player.id;
        let is_in_server = asker.place.scope.server().is_some();
        match class {
            Class::Costly => self.costly.check_key(member).map_err(|until| {
                Refusal::SlowDown(until.wait_time_from(self.costly.clock().now()))
            }),
            Class::Post if is_in_server => {
                self.posts.check_key(member).map_err(|_| Refusal::TooOften)
            }
            Class::Start if is_in_server => {
                self.starts.check_key(member).map_err(|_| Refusal::TooOften)
            }
            _ => Ok(()),
        }
    }

    /// Frees the memory of members whose allowances are full again.
    pub fn drop_idle(&self) {
        self.costly.retain_recent();
        self.posts.retain_recent();
        self.starts.retain_recent();
    }
}
