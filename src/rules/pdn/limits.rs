//! The most that a game in a file may hold.

/// The most plies in a game, with those of its variations.
pub const MAX_PLIES: usize = 25_000;
/// The deepest nesting of variations.
pub const MAX_NESTING: usize = 100;
/// The most tags in a game.
pub const MAX_TAGS: usize = 200;
/// The most characters in a tag.
pub const MAX_TAG_LENGTH: usize = 4_000;
/// The most characters in all the comments of a game.
pub const MAX_NOTES_LENGTH: usize = 1_000_000;
