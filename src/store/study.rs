//! Reviews, puzzle attempts and streaks.

use super::{
    columns::{Json, row, scope_key, to_json},
    error::{Result, StoreError},
    session::Session,
};
use crate::{
    engine::review::Review,
    model::{Attempt, ChannelId, GameId, PlayerId, PuzzleId, Scope, Streak, Timestamp},
    rules::pdn::{GameResult, Reader, Record},
};

row! {
    struct ReviewRow {
        pdn: String,
        opinions: String,
    }
}

row! {
    struct AttemptRow {
        puzzle: Json<PuzzleId>,
        plies: usize,
        helped: bool,
    }
}

row! {
    struct StreakRow {
        length: i64,
        last_day: i64,
        peeked_day: i64,
    }
}

impl Session {
    pub async fn review(&mut self, scope: Scope, id: GameId) -> Result<Option<Review>> {
        let query = sql!(
            "SELECT pdn, opinions FROM reviews WHERE id = $1 AND scope = $2",
            id.0,
            scope_key(scope)
        );
        let Some(row) = self.first::<ReviewRow>(query).await? else {
            return Ok(None);
        };
        let record = Reader::new(row.pdn.as_bytes()).next().and_then(Result::ok);
        let review = record.and_then(|record| Review::read(record.game().clone(), &row.opinions));
        review.map(Some).ok_or(StoreError::Unreadable("review"))
    }

    pub async fn save_review(
        &mut self,
        scope: Scope,
        id: GameId,
        owner: Option<PlayerId>,
        review: &Review,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO reviews (id, scope, owner_id, pdn, opinions) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            id.0,
            scope_key(scope),
            owner.map(|owner| owner.0),
            Record::new(review.game().clone(), GameResult::Unknown).to_string(),
            review.write_evaluations(),
        );
        self.run(query).await.map(drop)
    }

    /// The newer of a member's own attempt in a channel and the puzzle last posted there, if either was touched `since`.
    pub async fn attempt(
        &mut self,
        player: PlayerId,
        channel: ChannelId,
        since: Timestamp,
    ) -> Result<Option<Attempt>> {
        let query =
            "SELECT puzzle, plies, helped FROM attempts WHERE player_id IN (0, $1) AND channel_id = $2 AND touched_at >= $3
            ORDER BY touched_at DESC, player_id DESC";
        let row: Option<AttemptRow> = self
            .first(sql!(query, player.0, channel.0, since.0))
            .await?;
        Ok(row.map(|row| Attempt {
            puzzle: row.puzzle.0,
            plies: row.plies,
            helped: row.helped,
        }))
    }

    /// Whether a member has had a hint in this puzzle.
    pub async fn was_helped(&mut self, player: PlayerId, puzzle: &PuzzleId) -> Result<bool> {
        let query =
            "SELECT COUNT(*) FROM attempts WHERE player_id = $1 AND puzzle = $2 AND helped = 1";
        Ok(self.count(sql!(query, player.0, to_json(puzzle)?)).await? > 0)
    }

    /// Notes a member's attempt, or with no member the puzzle posted in the channel.
    pub async fn save_attempt(
        &mut self,
        player: Option<PlayerId>,
        channel: ChannelId,
        attempt: &Attempt,
        now: Timestamp,
    ) -> Result<()> {
        let query =
            "INSERT INTO attempts (player_id, channel_id, puzzle, plies, touched_at, helped)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (player_id, channel_id) DO UPDATE SET puzzle = $3, plies = $4, touched_at = $5, helped = $6";
        let player = player.map_or(0, |player| player.0);
        self.run(sql!(
            query,
            player,
            channel.0,
            to_json(&attempt.puzzle)?,
            attempt.plies as i64,
            now.0,
            i64::from(attempt.helped)
        ))
        .await
        .map(drop)
    }

    pub async fn drop_attempt(&mut self, player: PlayerId, channel: ChannelId) -> Result<()> {
        self.run(sql!(
            "DELETE FROM attempts WHERE player_id = $1 AND channel_id = $2",
            player.0,
            channel.0
        ))
        .await
        .map(drop)
    }

    pub async fn streak(&mut self, player: PlayerId) -> Result<Streak> {
        let row = self
            .first(sql!("SELECT * FROM streaks WHERE player_id = $1", player.0))
            .await?;
        Ok(row.map_or_else(
            Streak::default,
            |StreakRow {
                 length,
                 last_day,
                 peeked_day,
             }| Streak {
                length,
                last_day,
                peeked_day,
            },
        ))
    }

    pub async fn save_streak(&mut self, player: PlayerId, streak: Streak) -> Result<()> {
        let query =
            "INSERT INTO streaks (player_id, length, last_day, peeked_day) VALUES ($1, $2, $3, $4)
            ON CONFLICT (player_id) DO UPDATE SET length = $2, last_day = $3, peeked_day = $4";
        self.run(sql!(
            query,
            player.0,
            streak.length,
            streak.last_day,
            streak.peeked_day
        ))
        .await
        .map(drop)
    }
}
