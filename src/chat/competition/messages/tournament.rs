//! A tournament's messages.

use crate::{
    chat::{
        control::{Control, List},
        message::{Button, Message, Style},
        paging, text,
    },
    club::Page,
    i18n::Key,
    model::{
        Language, Openings,
        tournament::{Format, MAX_REPLAYS, Phase, Standing, Tournament},
    },
    views::{self, choice_name},
};

/// Even with the longest names, this many lines fit in a message.
pub const PAGE: usize = 12;
/// This many mentions fit in a message.
const MENTIONS: usize = 60;

pub fn title(tournament: &Tournament) -> String {
    text::escape(&tournament.plan.name)
}

/// The one message that follows a tournament from its entries to its end.
pub fn overview(tournament: &Tournament) -> Message {
    let language = tournament.language;
    let plan = &tournament.plan;
    let id = tournament.id;
    let mut terms = vec![
        choice_name(plan.format.into(), language),
        views::rules_name(plan.rules, language),
        views::clock_name(plan.clock, language),
    ];
    terms.extend((!plan.rated).then(|| say!(language, "challenge-unrated")));
    terms.extend(plan.openings.as_ref().map(|openings| match openings {
        Openings::Ours => say!(language, "challenge-drawn-opening"),
        Openings::Attached(list) => say!(language, "tournament-own-openings", count = list.len()),
    }));
    terms.extend(
        plan.has_two_games
            .then(|| say!(language, "tournament-two-games")),
    );
    terms.extend(plan.weekly.then(|| say!(language, "tournament-weekly")));
    let state = match (tournament.phase, tournament.winner()) {
        (Phase::Open, _) => say!(
            language,
            "tournament-open",
            count = tournament.active().count()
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
    let mut text = format!(
        "## 🏆 {}\n{}\n{state}\n",
        title(tournament),
        terms.join(" · ")
    );
    if let Some(start) = tournament
        .start_time()
        .filter(|_| tournament.phase == Phase::Open)
    {
        text += &(say!(
            language,
            "tournament-starts",
            date = text::date(start),
            when = text::countdown(start)
        ) + "\n");
        for line in views::tournament::local_start(plan, language) {
            text += &(text::markup(&line) + "\n");
        }
    }
    let waiting = tournament
        .admissible()
        .filter(|entrant| entrant.waiting)
        .count();
    if waiting > 0 {
        text += &(say!(language, "tournament-waiting", count = waiting) + "\n");
    }
    text += &lines(tournament, &page, language);
    text += &tie_breaks(tournament);

    let is_open = tournament.phase == Phase::Open;
    let is_live = tournament.require_unfinished().is_ok();
    let button = |is_shown: bool, key: Key, control| {
        is_shown.then(|| Button::new(say!(language, key), &control))
    };
    let for_players = [
        button(
            is_open || tournament.takes_late_entries(),
            key!("button-join"),
            Control::Join(id),
        )
        .map(|join| join.style(Style::Yes)),
        button(is_live, key!("button-leave"), Control::Leave(id)),
        button(
            page.pages > 1,
            key!("button-everyone"),
            Control::Page {
                list: List::Standings(id),
                number: 0,
            },
        ),
    ];
    let for_organisers = [
        button(is_open, key!("button-start"), Control::Start(id)),
        button(
            is_live,
            key!("button-remove"),
            Control::Page {
                list: List::Entrants(id),
                number: 0,
            },
        ),
        button(
            tournament.admissible().next().is_some(),
            key!("button-admit"),
            Control::Page {
                list: List::Admissible(id),
                number: 0,
            },
        ),
        button(
            tournament.correctable().next().is_some(),
            key!("button-correct"),
            Control::Page {
                list: List::Results(id),
                number: 0,
            },
        ),
        button(
            is_live,
            key!("button-cancel"),
            Control::CallOff {
                tournament: id,
                is_confirmed: false,
            },
        ),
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

pub fn lines(tournament: &Tournament, page: &Page<Standing>, language: Language) -> String {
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
        parts
            .extend((tournament.phase != Phase::Open).then(|| views::points(standing.half_points)));
        let figures = tie_break_figures(standing)
            .into_iter()
            .filter(|_| !tournament.rounds.is_empty());
        parts.extend(figures.map(|(key, figure)| format!("{} {figure}", say!(language, key))));
        parts.extend(
            (entrant.checked_in && tournament.phase == Phase::Open).then(|| "✅".to_owned()),
        );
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

/// The tie-breaks that this format uses, each with its short name and its value in points.
pub fn tie_break_figures(standing: &Standing) -> Vec<(Key, f64)> {
    let figures = [
        (key!("tie-direct-encounter"), standing.direct_encounter, 2.0),
        (key!("tie-buchholz"), standing.buchholz, 2.0),
        (key!("tie-sonneborn-berger"), standing.sonneborn_berger, 4.0),
    ];
    figures
        .into_iter()
        .filter_map(|(key, figure, parts)| Some((key, figure? as f64 / parts)))
        .collect()
}

/// The small print on how ties are settled.
pub fn tie_breaks(tournament: &Tournament) -> String {
    let key = match tournament.plan.format {
        Format::Swiss => key!("tournament-ties"),
        Format::RoundRobin => key!("tournament-ties-round-robin"),
        Format::Knockout if tournament.plan.has_two_games => key!("tournament-match-replays"),
        Format::Knockout => key!("tournament-replays"),
    };
    format!(
        "-# {}",
        say!(tournament.language, key, replays = MAX_REPLAYS)
    )
}

/// The call to check in, in as many messages as its mentions need.
pub fn reminders(tournament: &Tournament) -> Vec<Message> {
    let language = tournament.language;
    let when = tournament
        .start_time()
        .map(text::countdown)
        .unwrap_or_default();
    let seeds: Vec<usize> = tournament.active().collect();
    let reminder = |seeds: &[usize]| {
        let mut message = Message::default();
        let mentions: Vec<String> = seeds
            .iter()
            .filter_map(|&seed| message.mention(&tournament.entrants[seed].player))
            .collect();
        let call = say!(
            language,
            "tournament-check-in",
            title = title(tournament),
            when = when.as_str()
        );
        message.text = format!("{call}\n{}", mentions.join(" "));
        message.buttons([Button::new(
            say!(language, "button-check-in"),
            &Control::CheckIn(tournament.id),
        )
        .style(Style::Yes)])
    };
    seeds.chunks(MENTIONS).map(reminder).collect()
}
