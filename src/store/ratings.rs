//! Ratings and leaderboards.

use skillratings::glicko2::Glicko2Rating;
use sqlx::any::AnyRow;

use super::{
    columns::{FromRow, row, scope_key},
    error::Result,
    session::Session,
};
use crate::{
    model::{Player, PlayerId, Rating, Scope},
    rules::Rules,
};

const MILLIONTHS: f64 = 1e6;

row! {
    struct RatingRow {
        rating: i64,
        deviation: i64,
        volatility: i64,
        games: i64,
    }
}

row! {
    struct RulesRow {
        rules: Rules,
    }
}

impl FromRow for Rating {
    fn from_row(row: &AnyRow) -> Result<Self> {
        let row = RatingRow::from_row(row)?;
        let figure = |stored: i64| stored as f64 / MILLIONTHS;
        let glicko = Glicko2Rating {
            rating: figure(row.rating),
            deviation: figure(row.deviation),
            volatility: figure(row.volatility),
        };
        Ok(Self {
            glicko,
            games: row.games,
        })
    }
}

impl Session {
    /// A player's ratings, the most played first.
    pub async fn ratings(
        &mut self,
        scope: Scope,
        player: PlayerId,
    ) -> Result<Vec<(Rules, Rating)>> {
        let query =
            "SELECT * FROM ratings WHERE player_id = $1 AND scope = $2 ORDER BY games DESC, rules";
        let rows: Vec<(RulesRow, Rating)> =
            self.all(sql!(query, player.0, scope_key(scope))).await?;
        Ok(rows
            .into_iter()
            .map(|(row, rating)| (row.rules, rating))
            .collect())
    }

    pub async fn rating(&mut self, scope: Scope, player: PlayerId, rules: Rules) -> Result<Rating> {
        let ratings = self.ratings(scope, player).await?;
        Ok(ratings
            .into_iter()
            .find(|&(of, _)| of == rules)
            .map(|(_, rating)| rating)
            .unwrap_or_default())
    }

    /// Holds a player's row until the commit, so that two games cannot rate them from the same figure.
    pub async fn lock_player(&mut self, player: PlayerId) -> Result<()> {
        self.run(sql!(
            "UPDATE players SET name = name WHERE id = $1",
            player.0
        ))
        .await
        .map(drop)
    }

    pub async fn save_rating(
        &mut self,
        scope: Scope,
        player: PlayerId,
        rules: Rules,
        rating: Rating,
    ) -> Result<()> {
        let stored = |figure: f64| (figure * MILLIONTHS).round() as i64;
        let query = sql!(
            "INSERT INTO ratings (player_id, scope, rules, rating, deviation, volatility, games)
            VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (player_id, scope, rules) DO UPDATE SET rating = $4, deviation = $5, volatility = $6, games = $7",
            player.0,
            scope_key(scope),
            rules.name(),
            stored(rating.glicko.rating),
            stored(rating.glicko.deviation),
            stored(rating.glicko.volatility),
            rating.games,
        );
        self.run(query).await.map(drop)
    }

    pub async fn rated_players(&mut self, scope: Scope, rules: Rules) -> Result<usize> {
        self.count(sql!(
            "SELECT COUNT(*) FROM ratings WHERE scope = $1 AND rules = $2",
            scope_key(scope),
            rules.name()
        ))
        .await
    }

    pub async fn leaders(
        &mut self,
        scope: Scope,
        rules: Rules,
        skip: usize,
        limit: usize,
    ) -> Result<Vec<(Player, Rating)>> {
        let query = sql!(
            "SELECT p.*, n.nickname, r.rating, r.deviation, r.volatility, r.games
            FROM (SELECT * FROM ratings WHERE scope = $1 AND rules = $2
                ORDER BY rating DESC, player_id DESC LIMIT $3 OFFSET $4) r
            JOIN players p ON p.id = r.player_id
            LEFT JOIN nicknames n ON n.player_id = p.id AND n.scope = $1
            ORDER BY r.rating DESC, r.player_id DESC",
            scope_key(scope),
            rules.name(),
            limit as i64,
            skip as i64
        );
        self.all(query).await
    }
}
