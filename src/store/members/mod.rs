//! Players, settings, moderation and roles.

pub mod forgetting;
pub mod moderation;
pub mod players;
pub mod roles;
