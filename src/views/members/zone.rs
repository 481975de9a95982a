//! A time zone whose name misleads.

use crate::{
    model::{Language, Zone},
    views::sentence::Sentence,
};

/// Earlier releases stored a typed `GMT-3` as `Etc/GMT-3`, which is east of UTC.
pub fn zone_warning(zone: &Zone, language: Language) -> Option<Sentence> {
    let (actual, suggested) = zone.misleading_offsets()?;
    Some(sentence!(
        language,
        "settings-inverted-zone",
        zone = zone.name(),
        actual = actual,
        suggested = suggested
    ))
}
