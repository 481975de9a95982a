//! Why a request about ratings or a tournament is refused.

use crate::{
    i18n::Key,
    model::{CompetitionRefusal, Language, tournament::Tournament},
    views::sentence::Sentence,
};

pub fn refusal(refusal: &CompetitionRefusal, language: Language) -> Sentence {
    let key = Key::built(<&str>::from(refusal));
    match refusal {
        CompetitionRefusal::TooManyTournaments(limit) => sentence!(language, key, limit = *limit),
        CompetitionRefusal::TooLateToCorrect => {
            sentence!(language, key, days = Tournament::DAYS_TO_CORRECT)
        }
        _ => sentence!(language, key),
    }
}
