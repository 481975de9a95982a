//! `/profile`, `/leaderboard` and `/history`.

use crate::{
    chat::{
        context::RequestContext,
        control::{Control, List},
        error::Result,
        games::messages::board,
        learning::messages::form,
        message::{Button, File, Message, Visibility},
        options::{RULES, SEASON},
        paging, text,
    },
    i18n::Key,
    model::{CompetitionRefusal, GameRefusal, Language, Match, Player, PlayerId, Rating, Tally},
    picture::graph,
    rules::{Color, Rules},
    views,
};

const LEADERS_PAGE: usize = 10;
const HISTORY_PAGE: usize = 10;

fn rating_text(rating: Rating, language: Language) -> String {
    let points = format!(
        "{}{}",
        rating.points(),
        if rating.is_provisional() { "?" } else { "" }
    );
    say!(language, "rating", points = points, games = rating.games)
}

pub async fn profile(context: &RequestContext<'_>) -> Result {
    let member = context.player()?;
    let language = context.language();
    let profile = context
        .club
        .profile(context.caller, member.id, context.option(RULES)?)
        .await?;
    let tally = |key: Key, tally: Tally| {
        say!(
            language,
            key,
            wins = tally.wins,
            draws = tally.draws,
            losses = tally.losses
        )
    };
    let mut lines = vec![format!("### {}", text::name(&member, language))];
    let form = context
        .club
        .form(context.caller, member.id, context.option(RULES)?)
        .await?;
    let learning = form::lines(&form, language);
    let is_own = member.id == context.caller.player.id;
    let is_new = learning.is_empty()
        && profile.against_people.games() == 0
        && profile.best_level.is_none()
        && profile.streak == 0;
    if is_new {
        lines.push(say!(
            language,
            if is_own {
                key!("profile-new")
            } else {
                key!("profile-new-other")
            }
        ));
        let first_steps = [
            (key!("button-learn"), Control::Learn),
            (key!("button-daily-puzzle"), Control::Puzzle(None)),
        ];
        let buttons = first_steps
            .into_iter()
            .filter(|_| is_own)
            .map(|(key, control)| Button::new(say!(language, key), &control));
        return context
            .answer(Message::private(lines.join("\n")).buttons(buttons))
            .await;
    }
    let ratings = profile.ratings.iter();
    lines.extend(ratings.map(|&(rules, rating)| {
        format!(
            "{}: {}",
            views::rules_name(rules, language),
            rating_text(rating, language)
        )
    }));
    lines.extend(
        profile
            .ratings
            .is_empty()
            .then(|| say!(language, "profile-unrated")),
    );
    lines.extend(
        (profile.against_people.games() > 0)
            .then(|| tally(key!("profile-tally"), profile.against_people)),
    );
    lines.extend(
        (profile.against_asker.games() > 0)
            .then(|| tally(key!("profile-against-you"), profile.against_asker)),
    );
    lines.extend(
        profile
            .best_level
            .map(|level| say!(language, "profile-level", level = level.get())),
    );
    lines.extend(
        (profile.streak > 0).then(|| say!(language, "puzzle-streak", days = profile.streak)),
    );
    lines.extend(learning);
    let practice = form::practice_button(&form, language).filter(|_| is_own);
    let history = Button::new(
        say!(language, "button-history"),
        &Control::Page {
            list: List::History(member.id),
            number: 0,
        },
    );
    let mut message =
        Message::private(lines.join("\n")).buttons([history].into_iter().chain(practice));
    if let Some(&(rules, _)) = profile.ratings.first() {
        let description = say!(
            language,
            "alt-rating",
            rules = views::rules_name(rules, language)
        );
        message = message.file(File::new(
            "rating.png",
            context
                .chat
                .painter
                .png(move || graph::rating(&profile.graph))
                .await?,
            description,
        ));
    }
    context.answer(message).await
}

/// The first page is public. Further pages are shown privately to whoever asks for them.
pub async fn leaderboard(context: &RequestContext<'_>) -> Result {
    let rules = context.rules().await?;
    context
        .answer(
            leaders(
                context,
                rules,
                context.option(SEASON)?,
                0,
                context.club.public_language(context.caller).await?,
            )
            .await?,
        )
        .await
}

pub async fn leaderboard_page(
    context: &RequestContext<'_>,
    rules: Rules,
    season: Option<usize>,
    number: usize,
) -> Result {
    context
        .show_private(Message {
            visibility: Visibility::Private,
            ..leaders(context, rules, season, number, context.language()).await?
        })
        .await
}

async fn leaders(
    context: &RequestContext<'_>,
    rules: Rules,
    season: Option<usize>,
    number: usize,
    language: Language,
) -> Result<Message> {
    let page = context
        .club
        .leaderboard(context.caller, rules, season, number, LEADERS_PAGE)
        .await?;
    let mut lines = vec![say!(
        language,
        "leaderboard-title",
        rules = views::rules_name(rules, language)
    )];
    lines.extend(season.map(|season| say!(language, "leaderboard-season", season = season)));
    let name = rules.name().to_owned();
    let list = match season {
        Some(season) => List::Season {
            rules: name,
            season,
        },
        None => List::Leaderboard(name),
    };
    let line = |((player, rating), place): (&(Player, Rating), usize)| {
        format!(
            "{place}. {} · {}",
            text::name(player, language),
            rating_text(*rating, language)
        )
    };
    lines.extend(page.items.iter().zip(page.skipped + 1..).map(line));
    lines.extend(
        page.items
            .is_empty()
            .then(|| say!(language, "leaderboard-empty")),
    );
    lines.extend(
        page.items
            .iter()
            .any(|(_, rating)| rating.is_provisional())
            .then(|| say!(language, "leaderboard-provisional")),
    );
    Ok(Message::public(lines.join("\n")).buttons(paging::buttons(&list, &page)))
}

pub async fn history(context: &RequestContext<'_>) -> Result {
    history_page(context, context.player()?.id, 0).await
}

pub async fn history_page(context: &RequestContext<'_>, member: PlayerId, number: usize) -> Result {
    let page = context
        .club
        .history(context.caller, member, number, HISTORY_PAGE)
        .await?;
    let language = context.language();
    let games = || page.items.iter().zip(page.skipped + 1..);
    let lines: Vec<String> = games()
        .map(|(game, place)| format!("{place}. {}", history_line(game, member, language)))
        .collect();
    if lines.is_empty() {
        return Err(CompetitionRefusal::NoHistory.into());
    }
    let open = games().map(|(game, place)| {
        Button::new(
            place.to_string(),
            &Control::Past {
                game: game.id,
                member,
                page: page.number,
            },
        )
    });
    let export = (member == context.caller.player.id)
        .then(|| Button::new(say!(language, "button-export"), &Control::Export));
    let message = Message::private(format!(
        "{}\n-# {}",
        lines.join("\n"),
        say!(language, "history-footer")
    ))
    .buttons(open);
    context
        .show_private(
            message.buttons(
                paging::buttons(&List::History(member), &page)
                    .into_iter()
                    .chain(export),
            ),
        )
        .await
}

fn history_line(game: &Match, member: PlayerId, language: Language) -> String {
    let color = game.color_of(member).unwrap_or(Color::White);
    let key = match game.ending().and_then(|ending| ending.winner) {
        Some(winner) if winner == color => key!("history-won"),
        Some(_) => key!("history-lost"),
        None => key!("history-drew"),
    };
    let name = text::name(game.player(!color), language);
    let date = game.ending().map_or(game.created_at, |ending| ending.at);
    format!(
        "{} · {} · {}",
        say!(language, key, name = name),
        views::rules_name(game.rules(), language),
        text::day(date)
    )
}

pub async fn past_game(
    context: &RequestContext<'_>,
    game: &Match,
    member: PlayerId,
    page: usize,
) -> Result {
    let language = context.language();
    let ending = game.ending().ok_or(GameRefusal::StillPlaying)?;
    let text = format!(
        "{}\n{}",
        text::escape(&board::title(game, language)),
        text::markup(&views::result::ending(game, ending, language))
    );
    let pdn = Button::new(say!(language, "button-pdn"), &Control::Pdn(game.id));
    let back = Button::new(
        say!(language, "button-back"),
        &Control::Page {
            list: List::History(member),
            number: page,
        },
    );
    let theme = context.preferences().await?.theme;
    let diagram = board::diagram(game)
        .facing(game.color_of(member).unwrap_or(Color::White))
        .theme(theme);
    let message = Message::private(text).buttons(
        board::look_back_buttons(game, language)
            .into_iter()
            .chain([pdn, back]),
    );
    context
        .show_private(message.file(context.picture(diagram).await?))
        .await
}
