//! Discord splits servers over shards, and a host may split the shards over processes.

use std::{ops::RangeInclusive, str::FromStr};

use super::place::Scope;

/// The shards that this process serves, both ends included.
#[derive(Clone, Copy)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    const MAX: u32 = 65_536;
    /// A server's shard is its id divided by this, modulo the total.
    pub const DIVISOR: i64 = 1 << 22;

    pub fn all(total: u32) -> Self {
        let total = total.clamp(1, Self::MAX);
        Self {
            first: 0,
            last: total - 1,
            total,
        }
    }

    pub const fn is_all(self) -> bool {
        self.last - self.first + 1 == self.total
    }

    pub const fn numbers(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    /// The shard on which a scope's events arrive.
    pub const fn of(self, scope: Scope) -> u32 {
        match scope {
            Scope::Server(server) => {
                (server.0 / Self::DIVISOR).rem_euclid(self.total as i64) as u32
            }
            Scope::Direct(_) => 0,
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (range, total) = text.split_once('/')?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let number = |text: &str| text.trim().parse::<u32>().ok();
        let shards = Self {
            first: number(first)?,
            last: number(last)?,
            total: number(total)?,
        };
        let is_in_order = shards.first <= shards.last && shards.last < shards.total;
        (is_in_order && shards.total <= Self::MAX).then_some(shards)
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text).ok_or("write FIRST-LAST/TOTAL, counted from 0, as in 0-3/8")
    }
}
