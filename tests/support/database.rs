//! A fresh database: SQLite, or PostgreSQL when `DAMAS_TEST_POSTGRES` names a server.

use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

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
