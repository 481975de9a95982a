//! A tournament's messages.

use super::paging;
use crate::{
    chat::{
        control::{Control, List},
        message::{Button, Message, Style},
        text::{self, choice_name},
    },
    club::Page,
    i18n::Key,
    model::{
        Language,
        tournament::{Format, MAX_REPLAYS, Phase, Standing, Tournament},
    },
};

/// Even with the longest names, this many lines fit in a message.
const PAGE: usize = 12;
const BUTTONS_PAGE: usize = 20;

fn title(tournament: &Tournament) -> String {
    text::escape(&tournament.plan.name)
}

/// The one message that follows a tournament from its entries to its end.
pub fn overview(tournament: &Tournament) -> Message {
    let language = tournament.language;
    let plan = &tournament.plan;
    let id = tournament.id;
    let terms = [
        choice_name(plan.format.into(), language),
        text::rules_name(plan.rules, language),
        text::clock_name(plan.clock, language),
    ];
    let state = match (tournament.phase, tournament.winner()) {
        (Phase::Open, _) => say!(
            language,
            "tournament-open",
            count = tournament.entrants.len()
        ),
        (Phase::Running, _) => {
            say!(
                language,
                "tournament-round",
                round = tournament.rounds.len().max(1),
                rounds = tournament.planned_rounds()
            )
        }
        (Phase::Finished, Some(winner)) => {
            say!(
                language,
                "tournament-won",
                name = text::name(&winner.player, language)
            )
        }
        (Phase::Finished, None) => say!(language, "tournament-deserted"),
        (Phase::Cancelled, _) => say!(language, "tournament-cancelled"),
    };
    let page = Page::of(tournament.standings(), 0, PAGE);
    let ties = say!(
        language,
        if plan.format == Format::Knockout {
            key!("tournament-replays")
        } else {
            key!("tournament-ties")
        },
        replays = MAX_REPLAYS
    );
    let text = format!(
        "## 🏆 {}\n{}\n{state}\n{}-# {ties}",
        title(tournament),
        terms.join(" · "),
        lines(tournament, &page, language)
    );

    let is_open = tournament.phase == Phase::Open;
    let is_live = tournament.require_unfinished().is_ok();
    let button = |is_shown: bool, key: Key, control| {
        is_shown.then(|| Button::new(say!(language, key), &control))
    };
    let for_players = [
        button(is_open, key!("button-join"), Control::Join(id)).map(|join| join.style(Style::Yes)),
        button(is_live, key!("button-leave"), Control::Leave(id)),
        button(
            page.pages > 1,
            key!("button-everyone"),
            Control::Page(List::Standings(id), 0),
        ),
    ];
    let for_organisers = [
        button(is_open, key!("button-start"), Control::Start(id)),
        button(
            is_live,
            key!("button-remove"),
            Control::Page(List::Entrants(id), 0),
        ),
        button(is_live, key!("button-cancel"), Control::ask_to_call_off(id)),
    ];
    Message::public(text)
        .buttons(for_players.into_iter().flatten())
        .buttons(for_organisers.into_iter().flatten())
}

pub fn standings(tournament: &Tournament, page: usize, language: Language) -> Message {
    let page = Page::of(tournament.standings(), page, PAGE);
    let text = format!(
        "**{}**\n{}",
        title(tournament),
        lines(tournament, &page, language)
    );
    Message::private(text).buttons(paging::buttons(&List::Standings(tournament.id), &page))
}

fn lines(tournament: &Tournament, page: &Page<Standing>, language: Language) -> String {
    let round = tournament
        .rounds
        .last()
        .filter(|_| tournament.phase == Phase::Running);
    let line = |(standing, place): (&Standing, usize)| {
        let entrant = &tournament.entrants[standing.seed];
        let mut parts = vec![format!(
            "{place}. {}",
            text::name(&entrant.player, language)
        )];
        parts.extend((tournament.phase != Phase::Open).then(|| text::points(standing.half_points)));
        let has_bye = round.is_some_and(|round| {
            round
                .iter()
                .any(|pairing| (pairing.white, pairing.black) == (standing.seed, None))
        });
        parts.extend((has_bye && !entrant.withdrawn).then(|| say!(language, "tournament-bye")));
        parts.extend(
            entrant
                .withdrawn
                .then(|| say!(language, "tournament-withdrawn")),
        );
        parts.join(" · ") + "\n"
    };
    page.items
        .iter()
        .zip(page.skipped + 1..)
        .map(line)
        .collect()
}

/// A button for each player who can be removed.
pub fn entrants(tournament: &Tournament, page: usize, language: Language) -> Message {
    let page = Page::of(
        tournament
            .entrants
            .iter()
            .filter(|entrant| !entrant.withdrawn)
            .collect(),
        page,
        BUTTONS_PAGE,
    );
    let players = page.items.iter().map(|entrant| &entrant.player);
    let buttons = players.map(|player| {
        Button::new(
            text::plain_name(player, language),
            &Control::Remove(tournament.id, player.id),
        )
    });
    let message = Message::private(say!(language, "tournament-pick", count = page.items.len()));
    message
        .buttons(buttons)
        .buttons(paging::buttons(&List::Entrants(tournament.id), &page))
}

pub fn winner(tournament: &Tournament) -> Option<Message> {
    let winner = &tournament.winner()?.player;
    let language = tournament.language;
    let mut message = Message::default();
    let name = message
        .mention(winner)
        .unwrap_or_else(|| text::name(winner, language));
    Some(Message {
        text: say!(
            language,
            "tournament-winner",
            name = name,
            title = title(tournament)
        ),
        ..message
    })
}
