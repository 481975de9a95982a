//! Finding and looking at games: `/board`, `/games` and My side.

use std::time::Duration;

use futures_util::future::join_all;

use crate::{
    chat::{
        Call, Message, Result,
        control::List,
        text,
        views::{board, paging},
    },
    club::{Page, Purpose},
    model::{Language, PlayerId, Stage, Table},
};

/// Even with the longest names, this many lines fit in a message.
const PAGE: usize = 5;
/// How many of a member's other channels `/board` checks, and for how long.
const CHECKED_CHANNELS: usize = 5;
const CHECKING_TIME: Duration = Duration::from_secs(1);

pub async fn board(call: &Call<'_>) -> Result {
    let table = match stranded(call).await? {
        Some(table) => {
            call.chat.publisher.move_to(table.id, call.actor).await?;
            table
        }
        None => call.table(Purpose::Watch).await?,
    };
    call.show_again(&table).await
}

/// A game of the asker's whose channel is gone, if they have none here. `/board` brings it over.
async fn stranded(call: &Call<'_>) -> Result<Option<Table>> {
    let mut own = call.club.games(call.actor).await?;
    own.retain(|table| table.require_seat(call.actor.player.id).is_ok());
    if !call.actor.place.can_post || own.iter().any(|table| table.place.channel == call.actor.place.channel) {
        return Ok(None);
    }
    own.truncate(CHECKED_CHANNELS);
    let checks =
        own.iter().map(|table| tokio::time::timeout(CHECKING_TIME, call.chat.poster.is_gone(table.place.channel)));
    let gone = join_all(checks).await.into_iter().position(|is_gone| is_gone == Ok(true));
    Ok(gone.map(|index| own.swap_remove(index)))
}

pub async fn my_side(call: &Call<'_>, table: &Table) -> Result {
    let (me, language) = (call.actor.player.id, call.language());
    let side = table.color_of(me).unwrap_or(!table.position().turn());
    let diagram = board::diagram(table).facing(side).theme(call.club.preferences(me).await?.theme);
    let message = Message::private(say!(language, "board-from-side", color = text::color_key(side)));
    call.answer(message.file(call.chat.painter.board(diagram, language).await?)).await
}

pub async fn games(call: &Call<'_>) -> Result {
    page(call, 0).await
}

pub async fn page(call: &Call<'_>, number: usize) -> Result {
    let (page, language) = (Page::of(call.club.games(call.actor).await?, number, PAGE), call.language());
    let lines: Vec<String> = page.items.iter().map(|table| line(table, call.actor.player.id, language)).collect();
    let text = if lines.is_empty() { say!(language, "games-none") } else { lines.join("\n") };
    call.turn_to(Message::private(text).buttons(paging::buttons(&List::Games, &page))).await
}

fn line(table: &Table, me: PlayerId, language: Language) -> String {
    let awaited = table.awaited();
    let key = match (table.stage(), awaited.map(|player| player.id == me)) {
        (Stage::Proposed, Some(true)) => "games-invited",
        (Stage::Proposed, _) => "games-challenge",
        (_, Some(true)) => "games-your-turn",
        _ => "games-their-turn",
    };
    let other = awaited.filter(|_| table.stage() == Stage::Running).and_then(|awaited| table.opponent_of(awaited.id));
    let link = match &table.board {
        Some(board) => text::link(table.place.scope, &board.posted),
        None => format!("<#{}>", table.place.channel),
    };
    say!(
        language,
        key,
        awaited = awaited.map(|player| text::name(player, language)).unwrap_or_default(),
        other = text::name(other.unwrap_or(&table.host), language),
        rules = text::rules_name(table.rules(), language),
        link = link,
    )
}
