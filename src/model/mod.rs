//! The values that `club` and `store` share. Nothing here waits or does I/O.
//!
//! Start at `matches`. `refusal` lists every reason for which a request can be turned down.

mod ids;
mod import;
mod link;
mod live_board;
mod matches;
mod moderation;
mod offer;
mod place;
mod player;
mod puzzle;
mod rating;
mod refusal;
mod shards;
mod start_time;
mod study;
mod task;
mod time_control;
mod timestamp;
pub mod tournament;
mod zone;

pub use ids::{
    ChannelId, GameId, InteractionId, MessageId, PlayerId, RoleId, ServerId, StudyId, TournamentId,
    fresh_id,
};
pub use import::{Caveats, Import, ImportedGame, read_first_game};
pub use link::{Link, Role, Secret};
pub use live_board::{InteractionToken, Leftover, LiveBoard, Notice, Posted};
pub use matches::{
    ColorWish, Ending, GameAction, GameEvent, Match, MoveTime, Reason, Stage, Terms, Turn,
};
pub use moderation::{Act, ActKind, Blocked, Honor, RoleChange};
pub use offer::{Offer, Offers};
pub use place::{Language, Place, Scope, ServerSettings};
pub use player::{Player, Preferences};
pub use puzzle::{Attempt, PuzzleId, Streak};
pub use rating::{Rating, RatingChange, Tally};
pub use refusal::Refusal;
pub use shards::Shards;
pub use start_time::parse_start;
pub use study::{Audience, Study};
pub use task::{Lease, Task, TaskKind};
pub use time_control::TimeControl;
pub use timestamp::{DAY, HOUR, MINUTE, Timestamp};
pub use zone::Zone;
