//! Small pieces of text that many messages share.

use std::time::Duration;

use unicode_segmentation::UnicodeSegmentation;

use super::request::Permission;
use crate::{
    i18n::Key,
    model::{Language, Player, Posted, Scope, TimeControl, Timestamp},
    picture::Diagram,
    rules::{ByColor, Color, Move, Position, Rules, Square},
};

/// The most characters of a list of moves.
const LIST_LENGTH: usize = 400;
const CUT: &str = " […]";

/// Makes somebody's text show as they wrote it: no markup, mention or link.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\*_~`|<>#-[]():".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Somebody's text, escaped, in at most `limit` UTF-16 units. It is cut between characters as a reader sees them.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    let mut length = 0;
    for character in text.graphemes(true).map(escape) {
        length += character.encode_utf16().count();
        if length + CUT.len() > limit {
            return shown + CUT;
        }
        shown += &character;
    }
    shown
}

/// The opposite of `escape`, for one of our own sentences: its markup goes, and the names in it stay whole.
pub fn strip_markup(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => plain.extend(chars.next()),
            '*' | '`' | '\u{200b}' => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// A name for where there is no markup, such as a label or a file.
pub fn plain_name(player: &Player, language: Language) -> String {
    match player.id.level() {
        Some(level) => say!(language, "name-computer", level = level.get()),
        None if !player.id.is_member() => say!(language, "name-forgotten"),
        None if player.display_name().is_empty() => say!(language, "name-unknown"),
        None => player.display_name().to_owned(),
    }
}

pub fn name(player: &Player, language: Language) -> String {
    let plain = plain_name(player, language);
    format!(
        "**{}**",
        if player.id.is_member() {
            escape(&plain)
        } else {
            plain
        }
    )
}

pub const fn color_key(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

pub fn choice_name(value: &str, language: Language) -> String {
    say!(language, Key::built(format!("choice-{value}")))
}

/// A choice as Discord lists it. A rule set has a few words on what differs.
pub fn choice_label(value: &str, language: Language) -> String {
    let name = choice_name(value, language);
    let difference = Key::built(format!("differs-{value}"));
    if difference.exists() {
        format!("{name} · {}", say!(language, difference))
    } else {
        name
    }
}

pub fn rules_name(rules: Rules, language: Language) -> String {
    choice_name(rules.name(), language)
}

pub fn clock_name(clock: Option<TimeControl>, language: Language) -> String {
    match clock {
        None => say!(language, "clock-none"),
        Some(TimeControl::Game { base, increment }) => {
            say!(
                language,
                "clock-game",
                minutes = base.as_secs() / 60,
                seconds = increment.as_secs()
            )
        }
        Some(TimeControl::PerMove(time)) => match time.as_secs() / 3600 {
            hours if hours % 24 == 0 => say!(language, "clock-days", days = hours / 24),
            hours => say!(language, "clock-hours", hours = hours),
        },
    }
}

pub fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A time that each reader's client counts down to.
pub fn countdown(at: Timestamp) -> String {
    format!("<t:{}:R>", at.seconds())
}

/// A day and a time, which each reader sees in their own zone.
pub fn date(at: Timestamp) -> String {
    format!("<t:{}:F>", at.seconds())
}

pub fn score(ByColor { white, black }: ByColor<i64>) -> String {
    format!("{}–{}", points(white), points(black))
}

pub fn link(scope: Scope, posted: &Posted) -> String {
    let server = scope
        .server()
        .map_or_else(|| "@me".to_owned(), |server| server.to_string());
    let message = posted
        .message
        .map(|message| format!("/{message}"))
        .unwrap_or_default();
    format!(
        "https://discord.com/channels/{server}/{}{message}",
        posted.channel
    )
}

/// Half points as `2½`.
pub fn points(half_points: i64) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, half) => format!("{whole}{}", if half == 1 { "½" } else { "" }),
    }
}

pub fn code(text: &str) -> String {
    format!("`{text}`")
}

/// Moves as "`a` or `b`", with a count of those that do not fit.
pub fn alternatives(
    position: &Position,
    is_wanted: impl Fn(Move) -> bool,
    language: Language,
) -> String {
    let routes: Vec<_> = position
        .listed_routes()
        .into_iter()
        .filter(|route| is_wanted(route.whole))
        .collect();
    let mut length = 0;
    let written = routes
        .iter()
        .map(|route| code(&position.write_route(route)));
    let mut shown: Vec<String> = written
        .take_while(|text| {
            length += text.len() + 2;
            length <= LIST_LENGTH
        })
        .collect();
    if shown.len() < routes.len() {
        shown.push(say!(
            language,
            "list-more",
            count = routes.len() - shown.len()
        ));
    }
    match shown.pop() {
        Some(last) if !shown.is_empty() => {
            say!(language, "list-or", first = shown.join(", "), last = last)
        }
        last => last.unwrap_or_default(),
    }
}

/// A position in words, for those who cannot see its picture.
pub fn describe(diagram: &Diagram, language: Language) -> String {
    let position = &diagram.position;
    let list = |squares: Vec<Square>| {
        let names: Vec<String> = squares
            .into_iter()
            .map(|square| position.rules().square_name(square))
            .collect();
        if names.is_empty() {
            say!(language, "alt-none")
        } else {
            names.join(", ")
        }
    };
    let sides = Color::ALL.map(|color| {
        let (men, kings) = position.listed(color);
        say!(
            language,
            "alt-side",
            color = color_key(color),
            men = list(men),
            kings = list(kings)
        )
    });
    let mut text = say!(
        language,
        "alt-board",
        color = color_key(position.turn()),
        sides = sides.join(" ")
    );
    if let Some((before, played)) = diagram.trails.last() {
        text += " ";
        text += &say!(language, "alt-last-move", played = before.write(*played));
    }
    text
}

pub fn permission_names(permissions: &[Permission], language: Language) -> String {
    permissions
        .iter()
        .map(|permission| say!(language, Key::built(<&str>::from(permission))))
        .collect::<Vec<_>>()
        .join(", ")
}
