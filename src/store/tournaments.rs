//! Tournaments and their entrants.

use sqlx::any::AnyRow;

use super::{
    Result, Session, StoreError,
    columns::{Columns, PLAYER, scope_key, to_json},
};
use crate::model::{
    ChannelId, MessageId, Place, PlayerId, Timestamp, TournamentId,
    tournament::{Entrant, Plan, Tournament},
};

fn read_tournament(row: &AnyRow) -> Result<Tournament> {
    Ok(Tournament {
        id: TournamentId(row.number("id")?),
        place: Place { scope: row.scope()?, channel: ChannelId(row.number("channel_id")?), can_post: true },
        language: row.parsed("language")?,
        organiser: PlayerId(row.number("organiser_id")?),
        plan: Plan {
            name: row.text("name")?,
            format: row.parsed("format")?,
            rules: row.parsed("rules")?,
            clock: row.maybe_parsed("clock")?,
            threads: row.flag("threads")?,
        },
        created_at: Timestamp(row.number("created_at")?),
        phase: row.parsed("phase")?,
        entrants: Vec::new(),
        rounds: row.json("rounds")?,
        message: row.maybe_number("message_id")?.map(MessageId),
    })
}

impl Session {
    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let Some(tournament) =
            self.first(sql!("SELECT * FROM tournaments WHERE id = $1", id.0), read_tournament).await?
        else {
            return Ok(None);
        };
        let query = "SELECT p.*, n.nickname, e.withdrawn FROM entrants e JOIN players p ON p.id = e.player_id
            LEFT JOIN nicknames n ON n.player_id = p.id AND n.scope = $2
            WHERE e.tournament_id = $1 ORDER BY e.seed";
        let read = |row: &AnyRow| Ok(Entrant { player: row.player(PLAYER)?, withdrawn: row.flag("withdrawn")? });
        let entrants = self.all(sql!(query, id.0, scope_key(tournament.place.scope)), read).await?;
        if tournament
            .rounds
            .iter()
            .flatten()
            .any(|pairing| pairing.white.max(pairing.black.unwrap_or(0)) >= entrants.len())
        {
            return Err(StoreError::Unreadable("rounds"));
        }
        Ok(Some(Tournament { entrants, ..tournament }))
    }

    /// Reads a tournament and holds it until the commit. Many press its buttons at once, so they queue.
    pub async fn lock_tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        self.run(sql!("UPDATE tournaments SET name = name WHERE id = $1", id.0)).await?;
        self.tournament(id).await
    }

    pub async fn unfinished_tournaments_by(&mut self, organiser: PlayerId) -> Result<usize> {
        let query = "SELECT COUNT(*) FROM tournaments WHERE organiser_id = $1 AND phase IN ('open', 'running')";
        self.count(sql!(query, organiser.0)).await
    }

    pub async fn tournaments_entered_by(&mut self, player: PlayerId) -> Result<Vec<TournamentId>> {
        let query = "SELECT t.id FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
            WHERE e.player_id = $1 AND e.withdrawn = 0 AND t.phase IN ('open', 'running')";
        self.all(sql!(query, player.0), |row| row.number("id").map(TournamentId)).await
    }

    /// Writes a tournament, and those of its entrants that differ from `stored`.
    pub async fn save_tournament(&mut self, tournament: &Tournament, stored: &[Entrant]) -> Result<()> {
        let (id, plan) = (tournament.id.0, &tournament.plan);
        let query = sql!(
            "INSERT INTO tournaments (id, scope, channel_id, language, organiser_id, name, format, rules, clock, threads,
                created_at, phase, message_id, rounds)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
            ON CONFLICT (id) DO UPDATE SET phase = $12, message_id = $13, rounds = $14",
            id,
            scope_key(tournament.place.scope),
            tournament.place.channel.0,
            tournament.language.code(),
            tournament.organiser.0,
            plan.name.as_str(),
            <&str>::from(plan.format),
            plan.rules.name(),
            plan.clock.map(|clock| clock.to_string()),
            i64::from(plan.threads),
            tournament.created_at.0,
            <&str>::from(tournament.phase),
            tournament.message.map(|message| message.0),
            to_json(&tournament.rounds)?,
        );
        self.run(query).await?;
        let count = tournament.entrants.len() as i64;
        self.run(sql!("DELETE FROM entrants WHERE tournament_id = $1 AND seed >= $2", id, count)).await?;
        for (seed, entrant) in tournament.entrants.iter().enumerate() {
            if stored.get(seed) != Some(entrant) {
                let query = "INSERT INTO entrants (tournament_id, seed, player_id, withdrawn) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (tournament_id, seed) DO UPDATE SET player_id = $3, withdrawn = $4";
                self.run(sql!(query, id, seed as i64, entrant.player.id.0, i64::from(entrant.withdrawn))).await?;
            }
        }
        Ok(())
    }
}
