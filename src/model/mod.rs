//! The values that `club` and `store` share. Nothing here waits or does I/O.

mod clock;
mod ids;
mod live_board;
mod moment;
mod place;
mod player;
mod puzzle;
mod rating;
mod refusal;
mod shards;
mod table;
mod task;
pub mod tournament;

pub use clock::Clock;
pub use ids::{ChannelId, GameId, InteractionId, MessageId, PlayerId, ServerId, TournamentId, fresh_id};
pub use live_board::{InteractionToken, Leftover, LiveBoard, Notice, Posted};
pub use moment::{DAY, HOUR, MINUTE, Moment};
pub use place::{Language, Place, Scope, ServerSettings};
pub use player::{Player, Preferences};
pub use puzzle::{Attempt, PuzzleId, Streak};
pub use rating::{Rating, RatingChange, Tally};
pub use refusal::Refusal;
pub use shards::Shards;
pub use table::{ColorWish, Ending, Offer, Reason, Stage, Stamp, Table, Terms};
pub use task::{Lease, Task, TaskKind};
