//! The values that `club` and `store` share. Nothing here waits or does I/O.

mod clock;
mod ids;
mod moment;
mod place;
mod player;
mod puzzle;
mod rating;
mod refusal;
mod table;
mod task;
pub mod tournament;

pub use clock::Clock;
pub use ids::{ChannelId, GameId, InteractionId, MessageId, PlayerId, ServerId, TournamentId, fresh_id};
pub use moment::{DAY, HOUR, MINUTE, Moment};
pub use place::{Grant, Language, Place, Posted, Scope, ServerSettings};
pub use player::{Player, Preferences};
pub use puzzle::{Attempt, PuzzleId, Streak};
pub use rating::{Rating, RatingChange, Tally};
pub use refusal::Refusal;
pub use table::{ColorWish, Ending, LiveBoard, Offer, Reason, Stage, Stamp, Table, Terms};
pub use task::{Lease, Task};
