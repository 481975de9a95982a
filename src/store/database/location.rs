//! Where a database is.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use url::Url;

/// It displays without any password.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Location {
    pub fn file(path: &Path) -> Self {
        Self::Sqlite(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    /// The URL for sqlx. `mode` is SQLite's: `rw`, or `rwc` to create the file.
    pub(in crate::store) fn url(&self, mode: &str) -> String {
        match self {
            Self::Sqlite(path) => {
                let escaped = Url::from_file_path(path).map(|url| url.path().to_owned());
                format!(
                    "sqlite://{}?mode={mode}",
                    escaped.unwrap_or_else(|()| path.display().to_string())
                )
            }
            Self::Postgres(url) => url.to_string(),
        }
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if text.starts_with("postgres://") || text.starts_with("postgresql://") {
            return Url::parse(text)
                .map(Self::Postgres)
                .map_err(|_| "write it as postgres://USER:PASSWORD@HOST/NAME");
        }
        let path = text
            .strip_prefix("sqlite://")
            .or_else(|| text.strip_prefix("sqlite:"))
            .unwrap_or(text);
        let path = path.split_once("?mode=").map_or(path, |(path, _)| path);
        match (path, path.strip_prefix("~/").zip(dirs::home_dir())) {
            (":memory:", _) => {
                Err("a database in memory would lose every game; write sqlite://PATH")
            }
            _ if path.is_empty() || path.contains("://") => {
                Err("write sqlite://PATH or postgres://USER:PASSWORD@HOST/NAME")
            }
            (_, Some((rest, home))) => Ok(Self::file(&home.join(rest))),
            (_, None) => Ok(Self::file(Path::new(path))),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                let port = url
                    .port()
                    .map(|port| format!(":{port}"))
                    .unwrap_or_default();
                write!(
                    f,
                    "postgres://{}{port}{}",
                    url.host_str().unwrap_or_default(),
                    url.path()
                )
            }
        }
    }
}
