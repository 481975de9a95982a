//! What a server's manager can do, and the record of it.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::model::{
    ids::{PlayerId, RoleId},
    timestamp::Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ActKind {
    /// Stops a running game or a challenge, with no result.
    EndGame,
    /// The same, or takes the result from a finished game.
    AnnulGame,
    Bar,
    LiftBar,
    ResetRating,
    NewSeason,
    RatingRole,
    ChampionRole,
    DropRole,
}

#[derive(Clone, Copy)]
pub struct Act {
    pub manager: PlayerId,
    pub kind: ActKind,
    /// A member, or the two sides of a game.
    pub about: [Option<PlayerId>; 2],
    pub role: Option<RoleId>,
    pub at: Timestamp,
}

/// Whose challenges a member refuses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blocked {
    Everyone,
    Member(PlayerId),
}

/// What earns a role.
#[derive(Clone, Copy)]
pub enum Honor {
    /// An established rating from this figure up to that of the next such role.
    Rating(usize),
    Champion,
}

#[derive(Clone, Copy)]
pub struct RoleChange {
    pub role: RoleId,
    pub member: PlayerId,
    pub is_given: bool,
}
