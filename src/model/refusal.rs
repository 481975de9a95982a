//! Why a request is not carried out. Each feature's own reasons are in its folder.

use std::time::Duration;

use strum::{IntoStaticStr, VariantNames};

use super::{
    competition::refusal::CompetitionRefusal, games::refusal::GameRefusal, ids::ChannelId,
    learning::refusal::LearningRefusal, members::refusal::MemberRefusal,
};

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "refusal-")]
pub enum Refusal {
    Game(GameRefusal),
    Competition(CompetitionRefusal),
    Learning(LearningRefusal),
    Member(MemberRefusal),

    Gone,
    Raced,
    Busy,
    NotSaved,
    DatabaseReplaced,
    Broken,
    SlowDown(Duration),
    BadOption(&'static str),
    MissingOption(&'static str),
    NotAPerson,
    TooLong { option: &'static str, limit: usize },
    ManagersOnly,
    ServersOnly,
    CannotPost,
    CannotPostThere(ChannelId),
    TooOften,
}

impl From<GameRefusal> for Refusal {
    fn from(refusal: GameRefusal) -> Self {
        Self::Game(refusal)
    }
}

impl From<LearningRefusal> for Refusal {
    fn from(refusal: LearningRefusal) -> Self {
        Self::Learning(refusal)
    }
}

impl From<CompetitionRefusal> for Refusal {
    fn from(refusal: CompetitionRefusal) -> Self {
        Self::Competition(refusal)
    }
}

impl From<MemberRefusal> for Refusal {
    fn from(refusal: MemberRefusal) -> Self {
        Self::Member(refusal)
    }
}
