//! Discord's markup as plain text.

use crate::{
    club::Clock,
    model::{Language, PlayerId, Timestamp},
};

pub(super) fn plain(text: &str, language: Language) -> String {
    let lines = text.lines().map(|line| {
        line.trim_start_matches("-# ")
            .trim_start_matches('#')
            .trim_start()
    });
    let text = lines.collect::<Vec<_>>().join("\n");
    let mut plain = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => plain.extend(chars.next()),
            '*' | '`' | '\u{200b}' => {}
            '<' => {
                plain += &reference(
                    &chars.by_ref().take_while(|&c| c != '>').collect::<String>(),
                    language,
                )
                .unwrap_or_default()
            }
            _ => plain.push(c),
        }
    }
    plain
}

/// What stands between angle brackets: a mention, a date or a countdown.
fn reference(inside: &str, language: Language) -> Option<String> {
    if let Some(member) = inside.strip_prefix('@') {
        return Some(player_name(PlayerId(member.parse().ok()?), language));
    }
    let (seconds, style) = inside.strip_prefix("t:")?.split_once(':')?;
    let at = Timestamp(seconds.parse::<i64>().ok()?.checked_mul(1000)?);
    let left = at.since(Clock::default().now()).as_secs();
    let countdown = format!(
        "{} {}:{:02}:{:02}",
        say!(language, "terminal-in"),
        left / 3600,
        left / 60 % 60,
        left % 60
    );
    Some(if style == "R" {
        countdown
    } else {
        at.date().to_string()
    })
}

pub(super) fn player_name(player: PlayerId, language: Language) -> String {
    format!("{} {player}", say!(language, "terminal-player"))
}
