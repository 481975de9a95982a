//! A message as plain text.

use crate::{
    chat::Message,
    club::Clock,
    model::{Language, PlayerId, Timestamp},
    views::{Part, Sentence},
};

/// A game and a refusal are drawn from their sentences. The other commands answer in Discord's markup.
pub(super) fn text_of(message: &Message, language: Language) -> String {
    if message.sentences.is_empty() {
        return plain(&message.text, language);
    }
    let draw = |part: &Part| match part {
        Part::Deadline(at) => countdown(*at, language),
        _ => part.to_string(),
    };
    let line = |sentence: &Sentence| sentence.parts().iter().map(draw).collect::<String>();
    message
        .sentences
        .iter()
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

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
    Some(if style == "R" {
        countdown(at, language)
    } else {
        at.date().to_string()
    })
}

fn countdown(to: Timestamp, language: Language) -> String {
    let left = to.since(Clock::default().now()).as_secs();
    format!(
        "{} {}:{:02}:{:02}",
        say!(language, "terminal-in"),
        left / 3600,
        left / 60 % 60,
        left % 60
    )
}

pub(super) fn player_name(player: PlayerId, language: Language) -> String {
    format!("{} {player}", say!(language, "terminal-player"))
}
