//! Does the work that falls due with nobody asking, and keeps the record of downtime.
//!
//! Start at `worker`, which claims rows of the `work` table. `uptime` knows whether players can
//! reach us, without which no deadline is enforced.

mod uptime;
mod worker;

pub use self::{uptime::Uptime, worker::Scheduler};
