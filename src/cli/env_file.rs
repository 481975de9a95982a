//! Reading a `.env` file, which may be shared with other programs and saved by any editor.

use std::path::Path;

use super::error::Result;

const MAX_FILE_BYTES: u64 = 1 << 20;
/// A malformed line that sets one of these is an error. Other malformed lines are skipped.
const OUR_NAMES: [&str; 3] = ["DISCORD_TOKEN", "DISCORD_API_URL", "DATABASE_URL"];
const OUR_PREFIX: &str = "DAMAS_";

/// Sets each variable that has no value yet.
pub fn load(file: &Path) -> Result {
    let unreadable =
        |cause: &dyn std::fmt::Display| format!("cannot read {}: {cause}", file.display());
    if file
        .metadata()
        .is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES)
    {
        return Err(unreadable(&"it is larger than 1 MB").into());
    }
    let bytes = std::fs::read(file).map_err(|error| unreadable(&error))?;
    // A byte-order mark overrides UTF-8 here. PowerShell and Notepad write one.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n");
    let lines: Vec<&str> = text.split(['\n', '\r']).collect();
    let mut index = 0;
    while let Some(line) = lines.get(index) {
        index += 1;
        let (name, value) = split(line);
        let is_ours = OUR_NAMES.contains(&name) || name.starts_with(OUR_PREFIX);
        match value.and_then(read_value) {
            Some(value) => set(name, &value),
            // The line is not quoted, since it may hold the token.
            None if is_ours => {
                return Err(unreadable(&format!(
                    "line {index} must read {name}=value, with any quote closed"
                ))
                .into());
            }
            None => index += continuation_lines(value.unwrap_or_default(), &lines[index..]),
        }
    }
    Ok(())
}

/// A line's first word, and what follows the `=` after it.
fn split(line: &str) -> (&str, Option<&str>) {
    let line = line.trim_matches(is_blank);
    let line = line
        .strip_prefix("export ")
        .unwrap_or(line)
        .trim_start_matches(is_blank);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let value = rest.trim_start_matches(is_blank).strip_prefix('=');
    (
        &line[..line.len() - rest.len()],
        value.map(|value| value.trim_start_matches(is_blank)),
    )
}

/// Copying from a web page brings no-break and zero-width spaces along.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// An unquoted value that the shell's rules refuse, such as `Bot xyz`, is taken as it stands.
fn read_value(text: &str) -> Option<String> {
    if text.contains('\0') {
        return None;
    }
    match dotenvy::from_read_iter(format!("NAME={text}").as_bytes()).next() {
        Some(Ok((_, value))) => Some(value),
        _ if text.starts_with(['"', '\'']) => None,
        _ => text.split(" #").next().map(str::to_owned),
    }
}

/// How many of the lines that follow belong to a value whose quote is still open.
fn continuation_lines(value: &str, following: &[&str]) -> usize {
    let Some(quote) = value.chars().next().filter(|c| matches!(c, '"' | '\'')) else {
        return 0;
    };
    let quotes_in =
        |line: &str| line.matches(quote).count() - line.matches(&format!("\\{quote}")).count();
    if quotes_in(value).is_multiple_of(2) {
        return 0;
    }
    following
        .iter()
        .position(|line| !quotes_in(line).is_multiple_of(2))
        .map_or(0, |last| last + 1)
}

/// An empty value counts as unset, in a file and in the environment. So a blank left from
/// `.env.example` does not hide a value that is set elsewhere.
fn set(name: &str, value: &str) {
    let value = value.trim_matches(is_blank);
    let is_set = name.is_empty() || std::env::var_os(name).is_some_and(|old| !old.is_empty());
    if !is_set && !value.is_empty() {
        // dotenvy sets it, since doing that here would take `unsafe`.
        let escaped = value
            .replace('\\', r"\\")
            .replace('"', r#"\""#)
            .replace('$', r"\$")
            .replace('\n', r"\n");
        let _ = dotenvy::from_read_override(format!("{name}=\"{escaped}\"").as_bytes());
    }
}
