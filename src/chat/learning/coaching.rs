//! `/study mine`, and who has solved a coach's puzzle.

use super::study;
use crate::{
    chat::{
        context::RequestContext,
        control::{Control, List},
        error::Result,
        message::{Button, Message},
        paging, text,
    },
    model::{Audience, Encounter, ImportedGame, Language, PlayerId, Study, StudyId},
    rules::{Move, pdn::Tree},
    views,
};

const STUDIES_PAGE: usize = 5;
const TRIES_PAGE: usize = 20;
const TITLE_LENGTH: usize = 120;
const OPENING_PLIES: usize = 3;

pub async fn studies(context: &RequestContext<'_>, number: usize) -> Result {
    let language = context.language();
    let page = context
        .club
        .own_studies(context.caller, number, STUDIES_PAGE)
        .await?;
    let places = || page.items.iter().zip(page.skipped + 1..);
    let lead_in = if page.items.is_empty() {
        key!("study-none")
    } else {
        key!("study-yours")
    };
    let mut lines = vec![say!(language, lead_in)];
    lines.extend(places().map(|(study, place)| format!("`{place}` {}", describe(study, language))));
    let buttons = places().map(|(study, place)| {
        let control = match study.audience {
            Audience::Solvers => Control::Page {
                list: List::Tries(study.id),
                number: 0,
            },
            Audience::Channel | Audience::Owner => Control::Reopen(study.id),
        };
        Button::new(place.to_string(), &control)
    });
    let message = Message::private(lines.join("\n")).buttons(buttons);
    context
        .show_private(message.buttons(paging::buttons(&List::Studies, &page)))
        .await
}

/// Its kind, its title or else its first moves, its rule set and its day.
fn describe(study: &Study, language: Language) -> String {
    let tree = study.tree();
    let kind = match study.audience {
        Audience::Channel => key!("study-kind-study"),
        Audience::Owner => key!("study-kind-copy"),
        Audience::Solvers => key!("study-kind-puzzle"),
    };
    let line: Vec<Move> = tree
        .on_from(Tree::START)
        .skip(1)
        .map_while(|node| tree[node].step.played())
        .take(OPENING_PLIES)
        .collect();
    let opening = tree[Tree::START].position.write_line(&line);
    let title =
        ImportedGame::title_of(&study.posted).map(|title| text::excerpt(&title, TITLE_LENGTH));
    let parts = [
        Some(say!(language, kind)),
        title.or((!opening.is_empty()).then(|| format!("`{opening}`"))),
        Some(views::rules_name(
            tree[Tree::START].position.rules(),
            language,
        )),
        Some(text::day(study.id.made_at())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A study is posted to the channel again, and a copy stays private.
pub async fn reopen(context: &RequestContext<'_>, id: StudyId) -> Result {
    let study = context.club.reopen_study(context.caller, id).await?;
    let view = study::board(context, &study, Tree::START).await?.stepping();
    context
        .answer(study::illustrated(context, &study, view).await?)
        .await
}

pub async fn tries(context: &RequestContext<'_>, puzzle: StudyId, number: usize) -> Result {
    let language = context.language();
    let page = context
        .club
        .tries(context.caller, puzzle, number, TRIES_PAGE)
        .await?;
    let lead_in = if page.items.is_empty() {
        key!("tries-none")
    } else {
        key!("tries-title")
    };
    let mut lines = vec![say!(language, lead_in)];
    lines.extend(
        page.items
            .iter()
            .map(|&(member, encounter)| outcome(member, encounter, language)),
    );
    let message = Message::private(lines.join("\n"));
    context
        .show_private(message.buttons(paging::buttons(&List::Tries(puzzle), &page)))
        .await
}

fn outcome(member: PlayerId, encounter: Encounter, language: Language) -> String {
    let key = match (encounter.is_solved, encounter.was_helped) {
        (true, false) => key!("tries-solved"),
        (true, true) => key!("tries-solved-with-help"),
        (false, true) => key!("tries-peeked"),
        (false, false) => key!("tries-unsolved"),
    };
    let count = encounter.misses + usize::from(encounter.is_solved);
    say!(language, key, name = format!("<@{member}>"), count = count)
}
