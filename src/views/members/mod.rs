//! Settings and moderation.

pub mod log;
pub mod refusal;
pub mod zone;
