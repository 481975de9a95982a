//! `damas stats`.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io::{self, Write},
};

use super::{arguments::Database, environment, error::Result, runtime::block_on};
use crate::{
    model::Timestamp,
    store::{self, GameCount},
};

pub fn run(database: &Database, days: usize) -> Result {
    let location = environment::bot_database(database)?;
    let counted = block_on(async { Ok(store::statistics(&location).await?) })?;
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "database  {location}, {:.1} MB",
        counted.bytes as f64 / 1e6
    )?;
    writeln!(out, "servers   {}", counted.servers)?;
    writeln!(out, "players   {}", counted.players)?;
    let all: Vec<&GameCount> = counted.games.iter().collect();
    writeln!(
        out,
        "games     {}, of which {} running",
        total(&all),
        counted.running_games
    )?;
    if all.is_empty() {
        return Ok(());
    }

    writeln!(out, "\ngames by rule set")?;
    for (rules, games) in by_rules(&all) {
        writeln!(out, "{rules:<14}  {games:>7}")?;
    }

    writeln!(out, "\ngames by the day on which they started, in UTC")?;
    let mut by_day = BTreeMap::<Timestamp, Vec<&GameCount>>::new();
    for count in all {
        by_day.entry(count.day).or_default().push(count);
    }
    for (day, counts) in by_day.iter().rev().take(days) {
        let parts: Vec<String> = by_rules(counts)
            .iter()
            .map(|(rules, games)| format!("{rules} {games}"))
            .collect();
        writeln!(
            out,
            "{}      {:>7}  {}",
            day.date(),
            total(counts),
            parts.join(", ")
        )?;
    }
    Ok(())
}

fn total(counts: &[&GameCount]) -> i64 {
    counts.iter().map(|count| count.games).sum()
}

/// The most played first.
fn by_rules<'a>(counts: &[&'a GameCount]) -> Vec<(&'a str, i64)> {
    let mut sums = BTreeMap::<&str, i64>::new();
    for count in counts {
        *sums.entry(&count.rules).or_default() += count.games;
    }
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|&(_, games)| Reverse(games));
    sums
}
