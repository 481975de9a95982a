//! Organising a tournament, entering it, and amending it.

use super::rating::revise;
use crate::{
    club::{
        error::Result,
        games::recording::{ShownBy, TIME_TO_SHOW},
        gate::{caller::Caller, seating::require_seatable},
        service::Club,
    },
    model::{
        CompetitionRefusal, PlayerId, Reason, Refusal, Task, TournamentId, fresh_id,
        tournament::{Amendment, AmendmentKind, Board, Format, Plan, Tournament},
    },
    rules::{ByColor, Color},
    store::Session,
};

/// What a member can do to a tournament.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    CheckIn,
    Leave,
    Start,
    Cancel,
    Remove(PlayerId),
    Admit(PlayerId),
    /// With the half points of the pairing's White and Black.
    Correct(Board, ByColor<i64>),
}

impl Club {
    pub async fn organise(&self, caller: &Caller, plan: Plan) -> Result<Tournament> {
        caller.place.scope.server().ok_or(Refusal::ServersOnly)?;
        if !caller.place.can_post {
            return Err(Refusal::CannotPost.into());
        }
        if plan.rounds.is_some() && plan.format != Format::Swiss {
            return Err(CompetitionRefusal::RoundsNeedSwiss.into());
        }
        if plan.weekly && plan.starts_at.is_none() {
            return Err(CompetitionRefusal::WeeklyNeedsStart.into());
        }
        let mut tournament = Tournament::new(
            caller.place,
            self.public_language(caller).await?,
            caller.player.id,
            plan,
            self.now(),
        );
        tournament.skip_check_in_if_near();
        let mut session = self.begin(caller).await?;
        if session.unfinished_tournaments_by(caller.player.id).await? >= self.limits.tournaments {
            return Err(CompetitionRefusal::TooManyTournaments(self.limits.tournaments).into());
        }
        session.save_tournament(&tournament, &[]).await?;
        session
            .schedule(
                Task::Tournament(tournament.id),
                caller.place.scope,
                0,
                tournament.created_at + TIME_TO_SHOW,
            )
            .await?;
        session.commit().await?;
        Ok(tournament)
    }

    pub async fn tournament(&self, caller: &Caller, id: TournamentId) -> Result<Tournament> {
        let tournament = self.store.read().await?.tournament(id).await?;
        Ok(tournament
            .filter(|tournament| tournament.place.scope == caller.place.scope)
            .ok_or(Refusal::Gone)?)
    }

    /// The same, for its organiser or a manager alone.
    pub async fn tournament_to_organise(
        &self,
        caller: &Caller,
        id: TournamentId,
    ) -> Result<Tournament> {
        let tournament = self.tournament(caller, id).await?;
        caller.require_organiser(&tournament)?;
        Ok(tournament)
    }

    /// The scheduler does what follows from it.
    pub async fn act_on_tournament(
        &self,
        caller: &Caller,
        id: TournamentId,
        action: TournamentAction,
    ) -> Result<Tournament> {
        use TournamentAction::{Admit, Cancel, CheckIn, Correct, Join, Leave, Remove, Start};
        if action == Leave {
            // A game that has just ended must count as played.
            self.advance(self.tournament(caller, id).await?.id).await?;
        }
        let scope = caller.place.scope;
        let mut session = self.begin(caller).await?;
        let tournament = session.lock_tournament(id).await?;
        let mut tournament = tournament
            .filter(|found| found.place.scope == scope)
            .ok_or(Refusal::Gone)?;
        let stored = tournament.entrants.clone();
        if !matches!(action, Join | CheckIn | Leave) {
            caller.require_organiser(&tournament)?;
        }
        let mut amendment = None;
        match action {
            Join => tournament.join(session.save_player(scope, &caller.player).await?)?,
            CheckIn => tournament.check_in(caller.player.id)?,
            Leave => tournament.leave(caller.player.id)?,
            Start => self.start_tournament(&mut session, &mut tournament).await?,
            Cancel => tournament.cancel()?,
            Remove(player) => tournament.remove(player)?,
            Admit(player) => {
                require_seatable(&mut session, scope, player).await?;
                amendment = Some(AmendmentKind::Admitted(
                    tournament.admit(player)?.display_name().to_owned(),
                ))
            }
            Correct(board, score) => {
                amendment = Some(
                    self.correct(&mut session, &mut tournament, board, score)
                        .await?,
                )
            }
        }
        let by = caller.player.display_name().to_owned();
        tournament
            .announcements
            .amendments
            .extend(amendment.map(|kind| Amendment {
                id: fresh_id(self.now()),
                by,
                kind,
            }));
        session.save_tournament(&tournament, &stored).await?;
        self.schedule_now(&mut session, Task::Tournament(id), scope)
            .await?;
        session.commit().await?;
        Ok(tournament)
    }

    /// Changes a pairing's score, and with it the result of its last game.
    async fn correct(
        &self,
        session: &mut Session,
        tournament: &mut Tournament,
        board: Board,
        score: ByColor<i64>,
    ) -> Result<AmendmentKind> {
        let old_winner = tournament.winner().cloned();
        let pairing = tournament.correct(board, score)?;
        if tournament.winner() != old_winner.as_ref() {
            self.crown(session, tournament).await?;
        }
        self.schedule_roles(session, tournament.place.scope).await?;
        let last = pairing.games.len() - 1;
        let seeds = pairing
            .colors_in(last)
            .ok_or(CompetitionRefusal::NotCorrectable)?;
        let has_won = |&color: &Color| {
            pairing
                .seen_by(seeds[color])
                .is_some_and(|(_, won)| won == 2)
        };
        let winner = Color::ALL.into_iter().find(has_won);
        if let Some(mut game) = session.game(pairing.games[last]).await? {
            let reason = winner.map_or(Reason::AwardedDraw, |_| Reason::Awarded);
            let revised = revise(session, &mut game, reason, winner).await?;
            self.record(session, &mut game, &[revised], ShownBy::Scheduler)
                .await?;
        }
        let players = pairing
            .colors_in(0)
            .unwrap_or(seeds)
            .map(|seed| tournament.entrants[seed].player.display_name().to_owned());
        Ok(AmendmentKind::Corrected {
            round: board.round,
            players,
            score,
        })
    }

    /// Notes what has been posted about a tournament.
    pub async fn note_posted(
        &self,
        id: TournamentId,
        note: impl FnOnce(&mut Tournament),
    ) -> Result<()> {
        let mut session = self.store.write().await?;
        if let Some(mut tournament) = session.lock_tournament(id).await? {
            note(&mut tournament);
            session
                .save_tournament(&tournament, &tournament.entrants)
                .await?;
        }
        Ok(session.commit().await?)
    }
}
