//! Why a request is not carried out. `chat` words each one.

use std::time::Duration;

use strum::{IntoStaticStr, VariantNames};

use super::{ids::ChannelId, offer::Offer, player::Player};
use crate::rules::{FenError, MoveError, NotationError, Position};

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", prefix = "refusal-")]
pub enum Refusal {
    // Any request.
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

    // Challenges.
    ChallengeSelf,
    ChallengeBot,
    LevelNeedsComputer,
    NobodyElseHere,
    RepliesArePrivate,
    CannotBeRated,
    BadFen(FenError),
    PositionOver,
    BadClock,
    TooManyChallenges(usize),
    TooManyGames(usize),
    OwnChallenge,
    NotInvited,
    NotChallenger,
    ChallengeClosed,
    RematchPlayed,
    RematchWaiting,
    OpponentLeft,

    // Games.
    NoGame,
    NoFinishedGame,
    GameElsewhere(ChannelId),
    WhichGame,
    UnknownGame,
    NotSeated,
    NotStarted,
    GameOver,
    TimeIsUp,
    NotYourTurn(Box<Player>),
    OldBoard,
    BadNotation(Position, NotationError),
    BadMove(Position, MoveError),
    TooLateToAbort,
    AbortInTournament,
    NoOffer,
    OwnOffer,
    OfferOpen,
    OfferTooSoon(Offer),
    NothingToTakeBack,

    // Help from the engine.
    HintAgainstPerson,
    PositionInPlay,
    StillPlaying,
    NothingToReview,
    NoHistory,
    FileTooLarge(u64),
    FileUnreachable,
    FileWithoutGame,
    BadFile { line: usize },

    // Tournaments.
    TooManyTournaments(usize),
    NotOrganiser,
    TournamentStarted,
    TournamentOver,
    TournamentFull,
    TooFewPlayers,
    AlreadyEntered,
    NotEntered,
    NotAdmitted,
    NotAdmissible,
    NothingLeftToPlay,
    NotCorrectable,
    NoTakebacks,
    RoundsNeedSwiss,
    WeeklyNeedsStart,
    BadStart,
    AmbiguousStart,
    StartOutOfRange,
    NoTimeZone,
    BadTimeZone,
    Barred,
    OpponentBarred,
    Blocked,
    TooManyBlocks(usize),
    TooOften,
    NoSuchSeason,
    TooManyRoles(usize),
    RoleHasPowers,
    RoleOutOfReach,
    RolesNotAllowed,
}
