//! Settings and moderation.

pub mod refusal;
