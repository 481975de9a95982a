//! What `damas stats` counts. It changes nothing, and reads any released format.

use sqlx::{AnyConnection, Connection};

use super::{location::Location, open::stored_migration, transfer::existing};
use crate::{
    model::{DAY, Timestamp},
    store::error::OpenError,
};

pub struct Statistics {
    pub bytes: i64,
    /// Those in which anybody has made a challenge.
    pub servers: i64,
    pub players: i64,
    pub running_games: i64,
    /// Every game that was started is counted in one of these.
    pub games: Vec<GameCount>,
}

/// The games of one rule set that were started on one day.
pub struct GameCount {
    pub day: Timestamp,
    pub rules: String,
    pub games: i64,
}

pub async fn statistics(location: &Location) -> Result<Statistics, OpenError> {
    let mut connection = existing(location).await?;
    if stored_migration(location, &mut connection).await? == 0 {
        return Err(OpenError::Refused(format!(
            "the bot has never run on {location}"
        )));
    }
    let counted = count(location, &mut connection).await;
    let _ = connection.close().await;
    counted.map_err(|error| location.failed(error))
}

async fn count(location: &Location, connection: &mut AnyConnection) -> sqlx::Result<Statistics> {
    let day_ms = DAY.as_millis() as i64;
    let by_day = "SELECT started_at / $1, rules, COUNT(*) FROM games WHERE started_at IS NOT NULL GROUP BY 1, 2";
    let rows: Vec<(i64, String, i64)> = sqlx::query_as(by_day)
        .bind(day_ms)
        .fetch_all(&mut *connection)
        .await?;
    let games = rows.into_iter().map(|(day, rules, games)| GameCount {
        day: Timestamp(day * day_ms),
        rules,
        games,
    });
    let size = match location {
        Location::Sqlite(_) => {
            "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
        }
        Location::Postgres(_) => "SELECT pg_database_size(current_database())",
    };
    let mut number =
        async |query: &'static str| sqlx::query_scalar(query).fetch_one(&mut *connection).await;
    Ok(Statistics {
        bytes: number(size).await?,
        servers: number("SELECT COUNT(DISTINCT scope) FROM games WHERE scope > 0").await?,
        players: number("SELECT COUNT(*) FROM players WHERE id > 0").await?,
        running_games: number(
            "SELECT COUNT(*) FROM games WHERE ended_at IS NULL AND started_at IS NOT NULL",
        )
        .await?,
        games: games.collect(),
    })
}
