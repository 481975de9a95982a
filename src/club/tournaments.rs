//! Entering a tournament, and running it.

use std::collections::HashMap;

use super::{
    actor::Actor,
    error::Result,
    recording::{ShownBy, TIME_TO_SHOW},
    service::Club,
};
use crate::{
    model::{
        GameEvent, Match, MessageId, PlayerId, Reason, Refusal, Task, Terms, TournamentId,
        tournament::{Entrant, Pairing, Phase, Plan, TIME_TO_START, Tournament},
    },
    rules::{Color, Position},
    store::Session,
};

/// What a member can do to a tournament.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    Cancel,
    Remove(PlayerId),
}

impl Club {
    pub async fn organise(&self, actor: &Actor, plan: Plan) -> Result<Tournament> {
        actor.place.scope.server().ok_or(Refusal::ServersOnly)?;
        if !actor.place.can_post {
            return Err(Refusal::CannotPost.into());
        }
        let tournament = Tournament::new(
            actor.place,
            self.public_language(actor).await?,
            actor.player.id,
            plan,
            self.now(),
        );
        let mut session = self.begin(actor).await?;
        if session.unfinished_tournaments_by(actor.player.id).await? >= self.limits.tournaments {
            return Err(Refusal::TooManyTournaments(self.limits.tournaments).into());
        }
        session.save_tournament(&tournament, &[]).await?;
        session
            .schedule(
                Task::Tournament(tournament.id),
                actor.place.scope,
                0,
                tournament.created_at + TIME_TO_SHOW,
            )
            .await?;
        session.commit().await?;
        Ok(tournament)
    }

    pub async fn tournament(&self, actor: &Actor, id: TournamentId) -> Result<Tournament> {
        let tournament = self.store.read().await?.tournament(id).await?;
        Ok(tournament
            .filter(|tournament| tournament.place.scope == actor.place.scope)
            .ok_or(Refusal::Gone)?)
    }

    /// Changes the field or the phase. The scheduler does what follows from it.
    pub async fn act_on_tournament(
        &self,
        actor: &Actor,
        id: TournamentId,
        action: TournamentAction,
    ) -> Result<Tournament> {
        let mut session = self.begin(actor).await?;
        let tournament = session
            .lock_tournament(id)
            .await?
            .filter(|found| found.place.scope == actor.place.scope);
        let mut tournament = tournament.ok_or(Refusal::Gone)?;
        let stored = tournament.entrants.clone();
        if !matches!(action, TournamentAction::Join | TournamentAction::Leave) {
            actor.require_organiser(&tournament)?;
        }
        match action {
            TournamentAction::Join => tournament.join(
                session
                    .save_player(actor.place.scope, &actor.player)
                    .await?,
            )?,
            TournamentAction::Leave => tournament.withdraw(actor.player.id)?,
            TournamentAction::Remove(player) => tournament.withdraw(player)?,
            TournamentAction::Cancel => tournament.cancel()?,
            TournamentAction::Start => {
                let mut ratings = HashMap::new();
                for Entrant { player, .. } in &stored {
                    ratings.insert(
                        player.id,
                        session
                            .rating(actor.place.scope, player.id, tournament.plan.rules)
                            .await?
                            .points(),
                    );
                }
                tournament.start(|player| ratings.get(&player).copied().unwrap_or_default())?;
            }
        }
        session.save_tournament(&tournament, &stored).await?;
        self.schedule_now(&mut session, Task::Tournament(id), actor.place.scope)
            .await?;
        session.commit().await?;
        Ok(tournament)
    }

    /// Notes the message that holds the standings.
    pub async fn save_standings_message(&self, id: TournamentId, message: MessageId) -> Result<()> {
        let mut session = self.store.write().await?;
        if let Some(tournament) = session.lock_tournament(id).await? {
            let tournament = Tournament {
                message: Some(message),
                ..tournament
            };
            session
                .save_tournament(&tournament, &tournament.entrants)
                .await?;
        }
        Ok(session.commit().await?)
    }

    /// Enters the results so far, pairs the next round if it is time, and starts the games that are owed.
    pub async fn advance(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let mut session = self.store.write().await?;
        let Some(mut tournament) = session.lock_tournament(id).await? else {
            return Ok(None);
        };
        let stored = tournament.entrants.clone();
        if tournament.phase == Phase::Open && self.now() >= tournament.created_at + TIME_TO_START {
            tournament.cancel()?;
        }
        if let Some(mut round) = tournament.rounds.pop() {
            for pairing in round.iter_mut().filter(|pairing| pairing.score.is_none()) {
                self.collect(&mut session, &mut tournament, pairing).await?;
            }
            tournament.rounds.push(round);
        }
        let rounds = tournament.rounds.len();
        tournament.pair_next_round();
        if tournament.rounds.len() > rounds
            && let Some(mut round) = tournament.rounds.pop()
        {
            for pairing in round.iter_mut().filter(|pairing| pairing.score.is_none()) {
                self.start_game(&mut session, &tournament, pairing).await?;
            }
            tournament.rounds.push(round);
        }
        session.save_tournament(&tournament, &stored).await?;
        session.commit().await?;
        Ok(Some(tournament))
    }

    /// Scores a pairing if its id is over, or should be because a player or the tournament is gone.
    async fn collect(
        &self,
        session: &mut Session,
        tournament: &mut Tournament,
        pairing: &mut Pairing,
    ) -> Result<()> {
        let Some(&id) = pairing.games.last() else {
            return Ok(());
        };
        let Some(seeds) = pairing.colors_in(pairing.games.len() - 1) else {
            return Ok(());
        };
        let Some(mut game) = session.game(id).await? else {
            // An unreadable id must not hold the round up, so it is played again.
            return self.start_game(session, tournament, pairing).await;
        };
        let leaver = Color::ALL
            .into_iter()
            .find(|color| tournament.entrants[seeds[color.index()]].withdrawn);
        let is_cancelled = tournament.phase == Phase::Cancelled;
        if game.is_running() && (is_cancelled || leaver.is_some()) {
            let (reason, winner) = if is_cancelled {
                (Reason::Aborted, None)
            } else {
                (Reason::Withdrew, leaver.map(|color| !color))
            };
            let ended = game.end(reason, winner, self.now());
            self.record(session, &mut game, &[ended], ShownBy::Scheduler)
                .await?;
        }
        let Some(ending) = game.ending().filter(|_| !is_cancelled) else {
            return Ok(());
        };
        if let (Reason::NoShow | Reason::Withdrew | Reason::Forfeit, Some(winner)) =
            (ending.reason, ending.winner)
        {
            tournament.entrants[seeds[(!winner).index()]].withdrawn = true;
        }
        Tournament::score(
            tournament.plan.format,
            pairing,
            ending.half_points(Color::White),
        );
        match (pairing.score, leaver) {
            (Some(_), _) => {}
            (None, Some(leaver)) => {
                pairing.score = Some(if seeds[leaver.index()] == pairing.white {
                    [0, 2]
                } else {
                    [2, 0]
                })
            }
            (None, None) => self.start_game(session, tournament, pairing).await?,
        }
        Ok(())
    }

    async fn start_game(
        &self,
        session: &mut Session,
        tournament: &Tournament,
        pairing: &mut Pairing,
    ) -> Result<()> {
        let Some(seeds) = pairing.colors_in(pairing.games.len()) else {
            return Ok(());
        };
        let [white, black] = seeds.map(|seed| tournament.entrants[seed].player.clone());
        let plan = &tournament.plan;
        let now = self.now();
        let terms = Terms {
            clock: plan.clock,
            rated: true,
            thread: plan.threads,
            tournament: Some(tournament.id),
            ..Terms::default()
        };
        let mut game = Match::new(
            tournament.place,
            tournament.language,
            white,
            Position::start(plan.rules),
            terms,
            now,
        );
        let started = game.start(black, Color::White, now);
        pairing.games.push(game.id);
        self.record(
            session,
            &mut game,
            &[GameEvent::Proposed, started],
            ShownBy::Scheduler,
        )
        .await
    }
}
