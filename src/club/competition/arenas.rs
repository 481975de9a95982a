//! Moving an arena on: its results, its next games and its end.

use crate::{
    club::{error::Result, service::Club},
    model::{
        Ending, Match, Reason, Task, Timestamp, TournamentId, fresh_id,
        tournament::{Attendance, Pairing, Phase, Tournament},
    },
    rules::Color,
    store::Session,
};

/// The standings in the channel are edited at most this often.
const EDIT_INTERVAL_MS: i64 = 5_000;

impl Club {
    /// Carries out [`Task::Arena`].
    pub async fn run_arena(&self, id: TournamentId, stamp: i64) -> Result<()> {
        self.advance(id).await?;
        self.reschedule(Task::Arena(id), stamp, None).await
    }

    pub(super) async fn advance_arena(
        &self,
        session: &mut Session,
        arena: &mut Tournament,
        before: &Tournament,
    ) -> Result<()> {
        if arena.phase != Phase::Finished
            && let Some(mut games) = arena.rounds.pop()
        {
            for pairing in games.iter_mut().filter(|pairing| pairing.score.is_none()) {
                self.collect_in_arena(session, arena, pairing).await?;
            }
            arena.rounds.push(games);
        }
        let now = self.now();
        arena.finish_if_over(now);
        let next_try = arena.pair_free_players(now);
        self.start_new_games(session, arena).await?;

        if let Some(due) = next_try
            .or(arena.ends_at)
            .filter(|_| arena.phase == Phase::Running)
        {
            session
                .schedule(Task::Arena(arena.id), arena.place.scope, fresh_id(now), due)
                .await?;
        }
        if arena.phase != before.phase || arena.rounds != before.rounds {
            self.schedule_standings(session, arena).await?;
        }
        Ok(())
    }

    /// The edits fall on a fixed schedule, so results that come together share one.
    pub(super) async fn schedule_standings(
        &self,
        session: &mut Session,
        arena: &Tournament,
    ) -> Result<()> {
        let now = self.now();
        let due = match arena.phase {
            Phase::Running => Timestamp(now.0 + (-now.0).rem_euclid(EDIT_INTERVAL_MS)),
            _ => now,
        };
        Ok(session
            .schedule(
                Task::Tournament(arena.id),
                arena.place.scope,
                fresh_id(now),
                due,
            )
            .await?)
    }

    async fn collect_in_arena(
        &self,
        session: &mut Session,
        arena: &mut Tournament,
        pairing: &mut Pairing,
    ) -> Result<()> {
        let Some(mut game) = game_of(session, pairing).await? else {
            // An unreadable game must not keep its players from their next.
            let annulled = Ending {
                reason: Reason::Annulled,
                winner: None,
                at: self.now(),
            };
            arena.score_in_arena(pairing, annulled, 0);
            return Ok(());
        };
        let has_left = |&color: &Color| {
            let entrant = pairing
                .colors_in(0)
                .map(|seeds| &arena.entrants[seeds[color]]);
            entrant
                .is_some_and(|entrant| entrant.withdrawn || entrant.attendance == Attendance::Left)
        };
        let leaver = Color::ALL.into_iter().find(has_left);
        self.end_if_called_off(session, &mut game, arena.phase == Phase::Cancelled, leaver)
            .await?;
        let Some(ending) = game.ending() else {
            return Ok(());
        };
        arena.score_in_arena(pairing, ending, game.own_plies());
        // A game falls back to the arena's channel if its thread cannot be used, and then the table has none.
        match (pairing.table, game.parent_channel) {
            (Some(table), Some(_)) => arena.threads.insert(table, game.place.channel),
            (Some(table), None) => arena.threads.remove(&table),
            (None, _) => None,
        };
        Ok(())
    }

    async fn start_new_games(&self, session: &mut Session, arena: &mut Tournament) -> Result<()> {
        let now = self.now();
        let games = arena.rounds.first().map_or(&[][..], Vec::as_slice);
        let first_new = games.partition_point(|pairing| !pairing.games.is_empty());
        for index in first_new..games.len() {
            let mut pairing = arena.rounds[0][index].clone();
            let seeds = pairing.colors_in(0);
            if let Some((mut game, seeds)) = arena
                .begin_game(&mut pairing, arena.opening(index), now)
                .zip(seeds)
            {
                for (attention, seed) in game.attention.iter_mut().zip([seeds.white, seeds.black]) {
                    attention.on_web_until =
                        self.expected_on_page_until(session, arena, seed).await?;
                }
                self.record_started(session, game).await?;
            }
            arena.rounds[0][index] = pairing;
        }
        Ok(())
    }

    /// Until when a player counts as being on the page of their next game, given where they wait for it.
    async fn expected_on_page_until(
        &self,
        session: &mut Session,
        arena: &Tournament,
        seed: usize,
    ) -> Result<Timestamp> {
        let now = self.now();
        let player = arena.entrants[seed].player.id;
        let is_own =
            |pairing: &&Pairing| pairing.score.is_some() && pairing.seen_by(seed).is_some();
        let is_on_last_game = match arena.rounds[0].iter().rfind(is_own) {
            Some(last) => game_of(session, last)
                .await?
                .is_some_and(|game| game.is_on_web(player, now)),
            None => false,
        };
        let is_on_page = is_on_last_game || session.is_following(player, arena.id, now).await?;
        Ok(if is_on_page {
            now + Match::TIME_TO_OPEN
        } else {
            Timestamp(0)
        })
    }
}

async fn game_of(session: &mut Session, pairing: &Pairing) -> Result<Option<Match>> {
    match pairing.games.last() {
        Some(&id) => Ok(session.game(id).await?),
        None => Ok(None),
    }
}
