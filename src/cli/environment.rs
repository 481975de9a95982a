//! Settings from `.env` files, and their defaults.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use super::Result;
use crate::{model::Language, store::Location};

const MAX_FILE_BYTES: u64 = 1 << 20;

/// Holds the databases and the saved token, so that the bot starts the same from any folder.
pub fn data_folder() -> Result<PathBuf> {
    Ok(dirs::data_dir().ok_or("this user has no data folder; set DATABASE_URL or HOME")?.join("damas"))
}

/// Reads `.env` here and then in the data folder. What is already set wins.
pub fn load() -> Result {
    let files = [Some(PathBuf::from(".env")), data_folder().ok().map(|folder| folder.join(".env"))];
    files.into_iter().flatten().filter(|file| file.is_file()).try_for_each(|file| load_file(&file))
}

fn load_file(file: &Path) -> Result {
    let unreadable = |cause: &dyn std::fmt::Display| format!("cannot read {}: {cause}", file.display());
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES) {
        return Err(unreadable(&"it is larger than 1 MB").into());
    }
    let bytes = std::fs::read(file).map_err(|error| unreadable(&error))?;
    // This follows a byte-order mark, as PowerShell and Notepad write them.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        // A blank left from the example must not hide a token saved in the data folder.
        if line.trim_end().split_once('=').is_some_and(|(_, value)| value.is_empty()) {
            continue;
        }
        // dotenvy's own error quotes the line, which may hold the token.
        let advice = || {
            unreadable(&format!(
                "line {number} is not NAME=value. Put a value with spaces or backslashes in 'single quotes'"
            ))
        };
        if line.contains('\0') || dotenvy::from_read(line.as_bytes()).is_err() {
            return Err(advice().into());
        }
    }
    Ok(())
}

/// Parses a setting. An empty one is not set.
pub fn setting<T: FromStr<Err = &'static str>>(name: &str, value: Option<&str>) -> Result<Option<T>> {
    let parsed = value.filter(|value| !value.trim().is_empty()).map(str::parse).transpose();
    Ok(parsed.map_err(|advice| format!("cannot read {name}: {advice}"))?)
}

pub fn database(url: Option<&str>, default_file: &str) -> Result<Location> {
    match setting("DATABASE_URL", url)? {
        Some(location) => Ok(location),
        None => Ok(Location::file(&data_folder()?.join(default_file))),
    }
}

pub fn language(value: Option<&str>) -> Result<Option<Language>> {
    let read = |value| Language::of_locale(value).ok_or("cannot read DAMAS_LANGUAGE: write en or pt-BR");
    Ok(value.filter(|value| !value.trim().is_empty()).map(read).transpose()?)
}

pub fn system_language() -> Language {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    locale.and_then(|locale| Language::of_locale(&locale)).unwrap_or_default()
}
