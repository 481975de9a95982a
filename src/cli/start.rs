//! The subcommands that open a database.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use tracing::level_filters::LevelFilter;

use super::{
    Result,
    arguments::{Database, LogFormat, Play, Serve},
    environment, logging, token,
};
use crate::{
    chat::Value,
    club::{Club, Limits, Timepiece},
    discord::{self, ApiUrl},
    store::{self, Location, Store},
    terminal,
};

const BOT_DATABASE: &str = "damas.sqlite";
const PLAY_DATABASE: &str = "play.sqlite";

fn block_on(work: impl Future<Output = Result>) -> Result {
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let done = runtime.block_on(work);
    // Whatever is left has had its time, and a read of the keyboard would never end.
    runtime.shutdown_background();
    done
}

impl Database {
    fn location(&self) -> Result<Location> {
        environment::database(self.database_url.as_deref(), BOT_DATABASE)
    }
}

pub fn serve(options: Serve) -> Result {
    let (location, language) = (options.database.location()?, environment::language(options.language.as_deref())?);
    let api: Option<ApiUrl> = environment::setting("DISCORD_API_URL", options.api_url.as_deref())?;
    if matches!(location, Location::Sqlite(_)) && options.shards.is_some_and(|shards| !shards.is_all()) {
        return Err("processes that split the shards must share one database: set DATABASE_URL to PostgreSQL".into());
    }
    let token = match environment::setting("DISCORD_TOKEN", options.token.as_deref())? {
        Some(token) => token,
        None => token::ask(language.unwrap_or_else(environment::system_language))?,
    };
    let is_under_test = api.as_ref().is_some_and(ApiUrl::is_loopback);
    let timepiece =
        Timepiece { offset_file: std::env::var_os("DAMAS_TEST_CLOCK").filter(|_| is_under_test).map(PathBuf::from) };
    let settings = discord::Settings { token, api, shards: options.shards, metrics_address: options.metrics_address };
    let closes = logging::start(options.log_format, LevelFilter::INFO);
    block_on(async {
        let stop = stop_signal()?;
        let club = Club::new(Store::open(&location).await?, timepiece, Limits::PUBLIC, language);
        let running_games = club.running_games().await?;
        tracing::info!(version = env!("CARGO_PKG_VERSION"), database = %location, running_games, "starting");
        Ok(discord::serve(settings, club, closes, stop).await?)
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

pub fn play(options: Play) -> Result {
    let (start, location) =
        (options.setup.position()?, environment::database(options.database_url.as_deref(), PLAY_DATABASE)?);
    let language = environment::language(options.language.as_deref())?.unwrap_or_else(environment::system_language);
    let picture = match (options.picture, &location) {
        (Some(file), _) => file,
        (None, Location::Sqlite(file)) => file.with_file_name("board.png"),
        (None, Location::Postgres(_)) => PathBuf::from("board.png"),
    };
    let texts = [
        ("rules", Some(start.rules().to_string())),
        ("position", Some(start.fen())),
        ("color", options.color.or_else(|| Some(start.turn().to_string().to_lowercase()))),
        ("clock", options.clock),
    ];
    let texts = texts.into_iter().filter_map(|(name, text)| Some((name.to_owned(), Value::Text(text?))));
    let level = options.level.map(|level| ("level".to_owned(), Value::Number(level.into())));
    let settings =
        terminal::Settings { language, picture, challenge: (!options.resume).then(|| texts.chain(level).collect()) };
    logging::start(LogFormat::Text, LevelFilter::WARN);
    block_on(async {
        let club = Club::new(Store::open(&location).await?, Timepiece::default(), Limits::NONE, Some(language));
        Ok(terminal::play(club, settings).await?)
    })
}

pub fn backup(database: &Database, file: &Path) -> Result {
    let source = database.location()?;
    block_on(async { Ok(store::backup(&source, file).await?) })?;
    Ok(writeln!(io::stdout(), "copied {source} to {}", file.display())?)
}

pub fn copy(database: &Database, to: &str) -> Result {
    let (source, target) = (database.location()?, environment::setting("--to", Some(to))?.ok_or("--to needs a URL")?);
    block_on(async {
        let rows = store::copy(&source, &target).await?;
        Ok(writeln!(io::stdout(), "copied and verified {rows} rows from {source} to {target}")?)
    })
}
