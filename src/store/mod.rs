//! Transactions and queries, in one set of SQL for SQLite and PostgreSQL.
//!
//! Start at `session`. Each other file adds the queries of one subject to [`Session`].

/// A query with its `$1`, `$2`… bound in order.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query($text)$(.bind($value))* };
}

/// The shard of a row's scope. It takes `Shards::DIVISOR` as `$1`, and the number of shards as `$2`.
macro_rules! shard_of_scope {
    () => {
        "CASE WHEN scope > 0 THEN scope / $1 % $2 ELSE 0 END"
    };
}

mod boards;
mod changes;
mod check;
mod columns;
mod connection;
mod error;
mod file_guard;
mod forgetting;
mod games;
mod interactions;
mod links;
mod location;
mod match_row;
mod migrations;
mod moderation;
mod open;
mod players;
mod puzzles;
mod ratings;
mod reviews;
mod roles;
mod seasons;
mod seats;
mod session;
mod snapshot;
mod studies;
mod tournaments;
mod transfer;
mod uptime;
mod work;
mod writer;

pub use changes::GameChange;
pub use check::{Condition, check};
pub use error::StoreError;
pub use location::Location;
pub use session::{Session, Store};
pub use snapshot::create_privately;
pub use transfer::{backup, copy};

#[cfg(test)]
mod tests;
