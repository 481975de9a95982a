//! Lists the keys of the English messages, so that a mistyped key does not compile.

use std::{env, error::Error, fs, path::Path};

const ENGLISH: &str = "assets/locales/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let messages = fs::read_to_string(ENGLISH)?;
    let first_lines = messages
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    let mut keys: Vec<&str> = first_lines
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .collect();
    keys.sort_unstable();
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("keys.rs"),
        format!("&{keys:?}"),
    )?;
    Ok(())
}
