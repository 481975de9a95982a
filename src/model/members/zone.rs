//! A server's time zone.

use std::str::FromStr;

use jiff::{ToSpan, Zoned, tz::TimeZone};

use super::refusal::MemberRefusal;
use crate::model::{folding::fold, timestamp::Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

impl Zone {
    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// The zone names that contain `typed`, ignoring case and accents. A space matches an underscore.
    pub fn names_with(typed: &str) -> impl Iterator<Item = String> {
        let typed = fold(typed)
            .replace(' ', "_")
            .replace("brasilia", "sao_paulo");
        let names = jiff::tz::db().available().map(|name| name.to_string());
        names.filter(move |name| name.to_lowercase().contains(&typed))
    }

    /// The same local time a week later, even across a daylight saving change.
    pub fn week_after(&self, time: Timestamp) -> Option<Timestamp> {
        Some(stamp(&self.at(time)?.checked_add(1.week()).ok()?))
    }

    pub(in crate::model) fn at(&self, time: Timestamp) -> Option<Zoned> {
        Some(
            jiff::Timestamp::from_millisecond(time.0)
                .ok()?
                .to_zoned(self.0.clone()),
        )
    }
}

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl FromStr for Zone {
    type Err = MemberRefusal;

    /// Reads a zone's name, or a part that matches only one zone, such as its city.
    fn from_str(text: &str) -> Result<Self, MemberRefusal> {
        let by_part = || match &Self::names_with(text).collect::<Vec<_>>()[..] {
            [only] => TimeZone::get(only).ok(),
            _ => None,
        };
        TimeZone::get(text.trim())
            .ok()
            .or_else(by_part)
            .map(Self)
            .ok_or(MemberRefusal::BadTimeZone)
    }
}

pub(in crate::model) fn stamp(time: &Zoned) -> Timestamp {
    Timestamp(time.timestamp().as_millisecond())
}
