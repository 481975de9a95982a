//! `/profile`, `/leaderboard` and `/history`.

use crate::{
    chat::{
        Button, Call, File, Message, Result, Visibility,
        control::{Control, List},
        text,
        views::{board, paging},
    },
    model::{Language, Player, PlayerId, Rating, Refusal, Table, Tally},
    picture::graph,
    rules::{Color, Rules},
};

const LEADERS_PAGE: usize = 10;
const HISTORY_PAGE: usize = 10;

fn rating_text(rating: Rating, language: Language) -> String {
    let points = format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" });
    say!(language, "rating", points = points, games = rating.games)
}

pub async fn profile(call: &Call<'_>) -> Result {
    let (member, language) = (call.player()?, call.language());
    let profile = call.club.profile(call.actor, member.id, call.parsed("rules")?).await?;
    let tally =
        |key: &str, tally: Tally| say!(language, key, wins = tally.wins, draws = tally.draws, losses = tally.losses);
    let mut lines = vec![format!("### {}", text::name(member, language))];
    let ratings = profile.ratings.iter();
    lines.extend(
        ratings.map(|&(rules, rating)| {
            format!("{}: {}", text::rules_name(rules, language), rating_text(rating, language))
        }),
    );
    lines.extend(profile.ratings.is_empty().then(|| say!(language, "profile-unrated")));
    lines.push(tally("profile-tally", profile.against_people));
    lines.extend((profile.against_asker.games() > 0).then(|| tally("profile-against-you", profile.against_asker)));
    lines.extend(profile.best_level.map(|level| say!(language, "profile-level", level = level.get())));
    lines.extend((profile.streak > 0).then(|| say!(language, "puzzle-streak", days = profile.streak)));
    let history = Button::new(say!(language, "button-history"), &Control::Page(List::History(member.id), 0));
    let mut message = Message::private(lines.join("\n")).buttons([history]);
    if let Some(&(rules, _)) = profile.ratings.first() {
        let description = say!(language, "alt-rating", rules = text::rules_name(rules, language));
        message = message.file(File::new(
            "rating.png",
            call.chat.painter.png(move || graph::rating(&profile.graph)).await?,
            description,
        ));
    }
    call.answer(message).await
}

/// The first page is for the channel. Whoever pages on does so in private.
pub async fn leaderboard(call: &Call<'_>) -> Result {
    call.actor.place.scope.server().ok_or(Refusal::ServersOnly)?;
    let rules = call.club.rules_or_default(call.actor.place.scope, call.parsed("rules")?).await?;
    call.answer(leaders(call, rules, 0, call.club.public_language(call.actor).await?).await?).await
}

pub async fn leaderboard_page(call: &Call<'_>, rules: Rules, number: usize) -> Result {
    call.turn_to(Message { visibility: Visibility::Private, ..leaders(call, rules, number, call.language()).await? })
        .await
}

async fn leaders(call: &Call<'_>, rules: Rules, number: usize, language: Language) -> Result<Message> {
    let page = call.club.leaderboard(call.actor, rules, number, LEADERS_PAGE).await?;
    let mut lines = vec![say!(language, "leaderboard-title", rules = text::rules_name(rules, language))];
    let line = |((player, rating), place): (&(Player, Rating), usize)| {
        format!("{place}. {} · {}", text::name(player, language), rating_text(*rating, language))
    };
    lines.extend(page.items.iter().zip(page.skipped + 1..).map(line));
    lines.extend(page.items.is_empty().then(|| say!(language, "leaderboard-empty")));
    lines.extend(
        page.items.iter().any(|(_, rating)| rating.is_provisional()).then(|| say!(language, "leaderboard-provisional")),
    );
    Ok(Message::public(lines.join("\n")).buttons(paging::buttons(&List::Leaderboard(rules.name().to_owned()), &page)))
}

pub async fn history(call: &Call<'_>) -> Result {
    history_page(call, call.player()?.id, 0).await
}

pub async fn history_page(call: &Call<'_>, member: PlayerId, number: usize) -> Result {
    let (page, language) = (call.club.history(call.actor, member, number, HISTORY_PAGE).await?, call.language());
    let games = || page.items.iter().zip(page.skipped + 1..);
    let lines: Vec<String> =
        games().map(|(table, place)| format!("{place}. {}", history_line(table, member, language))).collect();
    if lines.is_empty() {
        return Err(Refusal::NoHistory.into());
    }
    let open =
        games().map(|(table, place)| Button::new(place.to_string(), &Control::Past(table.id, member, page.number)));
    let export =
        (member == call.actor.player.id).then(|| Button::new(say!(language, "button-export"), &Control::Export));
    let message =
        Message::private(format!("{}\n-# {}", lines.join("\n"), say!(language, "history-footer"))).buttons(open);
    call.turn_to(message.buttons(paging::buttons(&List::History(member), &page).into_iter().chain(export))).await
}

fn history_line(table: &Table, member: PlayerId, language: Language) -> String {
    let color = table.color_of(member).unwrap_or(Color::White);
    let key = ["history-lost", "history-drew", "history-won"]
        [table.ending.map_or(1, |ending| ending.half_points(color)) as usize];
    let (name, date) =
        (text::name(table.player(!color), language), table.ending.map_or(table.created_at, |ending| ending.at));
    format!(
        "{} · {} · <t:{}:d>",
        say!(language, key, name = name),
        text::rules_name(table.rules(), language),
        date.seconds()
    )
}

pub async fn past_game(call: &Call<'_>, table: &Table, member: PlayerId, page: usize) -> Result {
    let (language, ending) = (call.language(), table.ending.ok_or(Refusal::StillPlaying)?);
    let text = format!("{}\n{}", text::escape(&board::title(table, language)), board::result(table, ending, language));
    let pdn = Button::new(say!(language, "button-pdn"), &Control::Pdn(table.id));
    let back = Button::new(say!(language, "button-back"), &Control::Page(List::History(member), page));
    let theme = call.club.preferences(call.actor.player.id).await?.theme;
    let diagram = board::diagram(table).facing(table.color_of(member).unwrap_or(Color::White)).theme(theme);
    let message = Message::private(text).buttons(board::keepsakes(table, language).into_iter().chain([pdn, back]));
    call.turn_to(message.file(call.chat.painter.board(diagram, language).await?)).await
}
