//! The subcommands that look after the bot's database.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    path::Path,
};

use super::{arguments::Database, environment, error::Result, runtime::block_on};
use crate::store::{self, Location};

/// Stands for standard input or output, which reach into a container where its files do not.
const STREAM: &str = "-";

pub fn backup(database: &Database, file: &Path) -> Result {
    let source = environment::bot_database(database)?;
    let back_up = |file: &Path| block_on(async { Ok(store::backup(&source, file).await?) });
    if let Location::Sqlite(path) = &source
        && file == STREAM
    {
        if io::stdout().is_terminal() {
            return Err("a backup is not text; send it to a file with > copy.sqlite".into());
        }
        // SQLite writes only to a file, and the database's folder is the one that surely takes it.
        let copy = path.with_added_extension(format!("outgoing-{}", std::process::id()));
        back_up(&copy)?;
        let sent = File::open(&copy).and_then(|mut copy| io::copy(&mut copy, &mut io::stdout()));
        std::fs::remove_file(&copy)?;
        return Ok(sent.and_then(|_| io::stdout().flush())?);
    }
    back_up(file)?;
    Ok(writeln!(
        io::stdout(),
        "copied {source} to {}",
        file.display()
    )?)
}

pub fn restore(database: &Database, file: &Path) -> Result {
    let target = environment::bot_database(database)?;
    let backup = (file != STREAM).then_some(file);
    let restored = block_on(async { Ok(store::restore(&target, backup).await?) })?;
    let mut out = io::stdout();
    writeln!(out, "restored {target}; games: {}", restored.games)?;
    if let Some(old) = restored.replaced {
        writeln!(out, "the database that was there is now {}", old.display())?;
    }
    if let Some(before) = restored
        .replaced_games
        .filter(|&before| before > restored.games)
    {
        writeln!(
            out,
            "it has more games than the backup: {before}. Keep it if they matter"
        )?;
    }
    Ok(())
}

pub fn copy(database: &Database, to: &str) -> Result {
    let source = environment::bot_database(database)?;
    let target = environment::setting("--to", Some(to))?.ok_or("--to needs a URL")?;
    block_on(async {
        let rows = store::copy(&source, &target).await?;
        Ok(writeln!(
            io::stdout(),
            "copied and verified {rows} rows from {source} to {target}"
        )?)
    })
}
