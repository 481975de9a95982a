//! Transactions and queries, in one set of SQL for SQLite and PostgreSQL.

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
mod check;
mod columns;
mod connection;
mod file_guard;
mod forgetting;
mod games;
mod interactions;
mod location;
mod match_row;
mod open;
mod players;
mod ratings;
mod seats;
mod session;
mod study;
mod tournaments;
mod transfer;
mod uptime;
mod work;
mod writer;

pub use check::{Condition, check};
pub use location::Location;
pub use open::{OpenError, create_privately};
pub use session::{Session, Store};
pub use transfer::{backup, copy};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Another write came first.
    #[error("the row changed since it was read")]
    Conflict,
    #[error("the database took too long")]
    Busy,
    #[error("a stored {0} cannot be read")]
    Unreadable(&'static str),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("the database file was deleted or replaced")]
    Replaced,
    #[error("the commit failed")]
    NotCommitted,
    #[error(transparent)]
    Database(sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match &error {
            sqlx::Error::PoolTimedOut => Self::Busy,
            sqlx::Error::Database(cause) if cause.is_unique_violation() => Self::Conflict,
            _ => Self::Database(error),
        }
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;
