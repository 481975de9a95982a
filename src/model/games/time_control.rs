//! Time controls.

use std::{fmt, str::FromStr, time::Duration};

use super::refusal::GameRefusal;
use crate::model::timestamp::{DAY, HOUR, MINUTE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// Time for the whole game, and more with each move.
    Game {
        base: Duration,
        increment: Duration,
    },
    PerMove(Duration),
}

impl TimeControl {
    pub const MAX_MINUTES: u32 = 180;
    pub const MAX_INCREMENT: u32 = 180;
    pub const MAX_DAYS: u32 = 14;

    /// The time that a player has left, given the time `spent` on each of their moves.
    pub fn left(self, spent: impl Iterator<Item = Duration>) -> Duration {
        match self {
            Self::Game { base, increment } => {
                spent.fold(base, |left, spent| left.saturating_sub(spent) + increment)
            }
            Self::PerMove(time) => time,
        }
    }

    /// Reads a clock, or a word for none.
    pub fn parse_optional(text: &str) -> Result<Option<Self>, GameRefusal> {
        let words = [
            "",
            "none",
            "no",
            "off",
            "no clock",
            "sem",
            "nenhum",
            "sem relógio",
            "sem relogio",
        ];
        if words.contains(&text.trim().to_lowercase().as_str()) {
            Ok(None)
        } else {
            text.parse().map(Some)
        }
    }

    fn read(text: &str) -> Option<Self> {
        let text: String = text.to_lowercase().split_whitespace().collect();
        let text = ["permove", "/move", "porlance", "/lance"]
            .iter()
            .fold(text, |text, words| text.replace(words, ""));
        let (first, second) = text
            .split_once(['+', '|'])
            .map_or((&*text, None), |(a, b)| (a, Some(b)));
        let increment = match second.map(amount) {
            None => 0,
            Some(Some((seconds, "" | "s" | "sec" | "seg"))) if seconds <= Self::MAX_INCREMENT => {
                seconds
            }
            Some(_) => return None,
        };
        let (count, unit) = amount(first).filter(|&(count, _)| count > 0)?;
        let per_move = |time| {
            (second.is_none() && time <= DAY * Self::MAX_DAYS).then_some(Self::PerMove(time))
        };
        match unit {
            "" | "m" | "min" | "mins" | "minute" | "minutes" | "minuto" | "minutos"
                if count <= Self::MAX_MINUTES =>
            {
                Some(Self::Game {
                    base: MINUTE * count,
                    increment: Duration::from_secs(increment.into()),
                })
            }
            "h" | "hr" | "hour" | "hours" | "hora" | "horas" => per_move(HOUR * count),
            "d" | "day" | "days" | "dia" | "dias" => per_move(DAY * count),
            _ => None,
        }
    }
}

/// A whole number and the unit after it.
fn amount(text: &str) -> Option<(u32, &str)> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - unit.len()].parse().ok()?, unit))
}

impl FromStr for TimeControl {
    type Err = GameRefusal;

    fn from_str(text: &str) -> Result<Self, GameRefusal> {
        // Without its space, "5 3" would read as 53 minutes.
        let numbers: Vec<&str> = text.split_whitespace().collect();
        let is_two_numbers =
            numbers.len() > 1 && numbers.iter().all(|word| word.parse::<u32>().is_ok());
        Self::read(&if is_two_numbers {
            numbers.join("+")
        } else {
            text.to_owned()
        })
        .ok_or(GameRefusal::BadClock)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Game { base, increment } => {
                write!(f, "{}+{}", base.as_secs() / 60, increment.as_secs())
            }
            Self::PerMove(time) if time.as_secs() % DAY.as_secs() == 0 => {
                write!(f, "{}d", time.as_secs() / DAY.as_secs())
            }
            Self::PerMove(time) => write!(f, "{}h", time.as_secs() / HOUR.as_secs()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_read_as_people_type_them() {
        let typed = [
            ("5+3", "5+3"),
            (" 5 + 3 ", "5+3"),
            ("5 3", "5+3"),
            ("5|3", "5+3"),
            ("5min+3s", "5+3"),
            ("10", "10+0"),
            ("10 minutos", "10+0"),
            ("1D", "1d"),
            ("24h", "1d"),
            ("2 dias por lance", "2d"),
            ("12 hours", "12h"),
            ("180+180", "180+180"),
            ("14d", "14d"),
        ];
        for (text, clean) in typed {
            assert_eq!(
                text.parse::<TimeControl>().unwrap().to_string(),
                clean,
                "{text}"
            );
        }
        for text in [
            "",
            "0+3",
            "181+0",
            "5+181",
            "15d",
            "1d+3",
            "5+",
            "-5",
            "1.5h",
            "4294967295d",
            "fast",
            "5 3 1",
        ] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
