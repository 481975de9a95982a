//! A fresh database: SQLite, or PostgreSQL when `DAMAS_TEST_POSTGRES` names a server.

use std::path::Path;

use damas::rules::Rules;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::{Member, eventually, random_game};

#[derive(Clone)]
pub struct Database {
    pub url: String,
}

impl Database {
    pub async fn fresh(folder: &Path) -> Self {
        if std::env::var_os("DAMAS_TEST_POSTGRES").is_some() {
            Self::postgres().await
        } else {
            Self::sqlite(folder)
        }
    }

    pub fn sqlite(folder: &Path) -> Self {
        Self {
            url: format!("sqlite://{}", folder.join("test.sqlite").display()),
        }
    }

    pub async fn postgres() -> Self {
        let server = std::env::var("DAMAS_TEST_POSTGRES")
            .expect("DAMAS_TEST_POSTGRES names a server on loopback");
        let mut url = url::Url::parse(&server).unwrap();
        assert!(
            matches!(url.host_str(), Some("127.0.0.1" | "localhost")),
            "the test server must be on loopback"
        );
        let name = format!("damas_{}_{}", std::process::id(), fastrand::u64(..));
        Self { url: server }
            .run(&format!("CREATE DATABASE {name}"))
            .await;
        url.set_path(&name);
        Self {
            url: url.to_string(),
        }
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn run(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection
            .execute(AssertSqlSafe(sql.to_owned()))
            .await
            .unwrap();
        connection.close().await.unwrap();
    }

    /// Gives the first so many numbered members an established rating from 1000 to 2000, in the usual server.
    pub async fn add_rated_players(&self, count: usize) {
        let first = Member::numbered(0).id;
        let numbers = numbers(count);
        self.run(&format!(
"{numbers} INSERT INTO players (id, name) SELECT {first} + i, 'Someone' FROM n;
             {numbers} INSERT INTO ratings SELECT {first} + i, 3000, 'damas', 1000000000 + i * 7919 % 1000 * 1000000,
                 80000000, 60000, 1000, 0, 4000000000000, 4000000000000 FROM n"
)).await;
    }

    /// Stores finished games among an even number of rated players. The first plays one in every `regular`.
    pub async fn add_finished_games(&self, count: usize, players: usize, regular: usize) {
        let game = random_game(Rules::DAMAS, 1);
        let plies = game.positions().iter().zip(game.moves());
        let moves: Vec<String> = plies
            .map(|(before, &played)| before.write(played) + ",60000,0")
            .collect();
        let moves = moves.join(" ");
        let fen = game.positions()[0].fen();
        let first = Member::numbered(0).id;
        let half = players / 2 - 1;
        let numbers = numbers(count);
        let cache = if self.is_sqlite() {
            "PRAGMA cache_size = -1000000;"
        } else {
            ""
        };
        let seats = |me: &str, other: &str, color: &str, points: u8| {
            format!(
"INSERT INTO seats SELECT id, {me}, {other}, scope, rules, '{color}', started_at, ended_at, {points}, 1400 + id % 200
                 FROM games WHERE id <= {count}"
)
        };
        let white = seats("host_id", "guest_id", "white", 2);
        let black = seats("guest_id", "host_id", "black", 0);
        self.run(&format!(
"{cache} {numbers} INSERT INTO games (id, scope, channel_id, language, rules, start_fen, rated, host_id, guest_id,
                 created_at, started_at, ended_at, reason, winner, moves)
             SELECT i + 1, 3000, 100000 + i % 1000, 'en', 'damas', '{fen}', 1,
                 {first} + CASE WHEN i % {regular} = 0 THEN 0 ELSE 2 + 2 * (i * 7919 % {half}) END,
                 {first} + 1 + 2 * (i * 104729 % {half}), i, i, i + 1, 'resigned', 'white', '{moves}' FROM n;
             {white}; {black}"
)).await;
    }

    /// The first column of each row.
    pub async fn texts(&self, sql: &str) -> Vec<String> {
        let mut connection = self.connect().await;
        let texts = sqlx::query_scalar(AssertSqlSafe(sql.to_owned()))
            .fetch_all(&mut connection)
            .await
            .unwrap();
        connection.close().await.unwrap();
        texts
    }

    /// Counts the rows of `source`, which is a table and any conditions.
    pub async fn count(&self, source: &str) -> usize {
        self.texts(&format!("SELECT CAST(COUNT(*) AS TEXT) FROM {source}"))
            .await[0]
            .parse()
            .unwrap()
    }

    /// Waits until `source` has so many rows.
    pub async fn reaches(&self, source: &str, count: usize) {
        eventually(&format!("{count} of {source}"), async || {
            (self.count(source).await == count).then_some(())
        })
        .await;
    }

    pub async fn tables(&self) -> Vec<String> {
        let sqlite = "SELECT name FROM sqlite_master WHERE type = 'table'";
        let postgres = "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'";
        let mut tables = self
            .texts(if self.is_sqlite() { sqlite } else { postgres })
            .await;
        tables.retain(|table| !table.starts_with('_'));
        tables.sort();
        tables
    }

    /// Every row of every table as text, in an order that does not depend on the database.
    pub async fn dump(&self) -> Vec<String> {
        use sqlx::Row;
        let mut connection = self.connect().await;
        let mut lines = Vec::new();
        for table in self.tables().await {
            for row in connection
                .fetch_all(AssertSqlSafe(format!("SELECT * FROM {table}")))
                .await
                .unwrap()
            {
                let cell = |index| match row.try_get::<Option<i64>, _>(index) {
                    Ok(number) => number.map(|number| number.to_string()).unwrap_or_default(),
                    Err(_) => row.get::<Option<String>, _>(index).unwrap_or_default(),
                };
                lines.push(format!(
                    "{table}|{}|",
                    (0..row.len()).map(cell).collect::<Vec<_>>().join("|")
                ));
            }
        }
        lines.sort();
        lines
    }
}

/// The start of a statement that has the table `n`, whose column `i` counts from 0.
fn numbers(count: usize) -> String {
    format!(
        "WITH RECURSIVE n (i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})"
    )
}
