//! The log of what managers and organisers have done, and what protects members.

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{
    model::{
        competition::tournament::{Ruling, Tournament},
        ids::{PlayerId, RoleId, TournamentId},
        timestamp::Timestamp,
    },
    rules::ByColor,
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
    // An organiser's rulings.
    CancelTournament,
    RemovePlayer,
    AdmitPlayer,
    CorrectResult,
}

impl ActKind {
    /// Those that `/manage` can order.
    pub const ORDERS: [Self; 9] = [
        Self::EndGame,
        Self::AnnulGame,
        Self::Bar,
        Self::LiftBar,
        Self::ResetRating,
        Self::NewSeason,
        Self::RatingRole,
        Self::ChampionRole,
        Self::DropRole,
    ];
}

pub struct Act {
    pub by: PlayerId,
    pub kind: ActKind,
    /// A member, or the two sides of a game.
    pub about: Vec<PlayerId>,
    pub role: Option<RoleId>,
    pub ruling: Option<RulingDetails>,
    pub at: Timestamp,
}

pub struct RulingDetails {
    pub tournament: TournamentId,
    pub tournament_name: String,
    /// The new score, in a correction.
    pub score: Option<ByColor<i64>>,
    pub agreed_by: Option<PlayerId>,
}

impl Act {
    pub fn of_ruling(
        tournament: &Tournament,
        ruling: Ruling,
        by: PlayerId,
        agreed_by: Option<PlayerId>,
        at: Timestamp,
    ) -> Self {
        let (kind, score) = match ruling {
            Ruling::Cancel => (ActKind::CancelTournament, None),
            Ruling::Remove(_) => (ActKind::RemovePlayer, None),
            Ruling::Admit(_) => (ActKind::AdmitPlayer, None),
            Ruling::Correct(_, score) => (ActKind::CorrectResult, Some(score)),
        };
        let details = RulingDetails {
            tournament: tournament.id,
            tournament_name: tournament.plan.name.clone(),
            score,
            agreed_by,
        };
        let about = tournament
            .players_in(ruling)
            .iter()
            .map(|player| player.id)
            .collect();
        Self {
            by,
            kind,
            about,
            role: None,
            ruling: Some(details),
            at,
        }
    }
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
