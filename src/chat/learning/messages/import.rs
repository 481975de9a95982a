//! The games of a file to pick from, and what was guessed in reading them.

use crate::{
    chat::{
        control::{Control, List},
        message::{Button, Message},
        paging, text,
    },
    club::Page,
    model::{Caveats, Import, Language, StudyId},
    rules::Rules,
    views,
};

const PER_PAGE: usize = 10;
const TITLE_LENGTH: usize = 120;

pub fn picker(file: StudyId, import: &Import, number: usize, language: Language) -> Message {
    let page = Page::of(import.games.iter().enumerate().collect(), number, PER_PAGE);
    let mut lines = vec![say!(language, "study-pick", count = import.games.len())];
    lines.extend(page.items.iter().map(|(_, game)| {
        let title = game.title.as_ref().map_or_else(
            || say!(language, "study-untitled"),
            |title| text::excerpt(title, TITLE_LENGTH),
        );
        format!("`{}` {title}", game.number)
    }));
    lines.extend(bad_games(import, language));
    let picks = page.items.iter().map(|(index, game)| {
        Button::new(
            game.number.to_string(),
            &Control::PickGame {
                file,
                index: *index,
            },
        )
    });
    let message = Message::private(lines.join("\n")).buttons(picks);
    message.buttons(paging::buttons(&List::File(file), &page))
}

pub fn bad_games(import: &Import, language: Language) -> Option<String> {
    let count = import.bad_games.len();
    (count > 0).then(|| {
        format!(
            "-# {}",
            say!(
                language,
                "import-bad-games",
                count = count,
                lines = views::import::line_numbers(&import.bad_games)
            )
        )
    })
}

/// A line of small print for each kind of guess or slip.
pub fn caveats(caveats: &Caveats, rules: Rules, language: Language) -> Vec<String> {
    let sentences = views::import::caveats(caveats, rules, language);
    sentences
        .iter()
        .map(|sentence| format!("-# {}", text::markup(sentence)))
        .collect()
}
