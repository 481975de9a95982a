//! Finding and looking at games: `/board`, `/games` and My side.

use std::time::Duration;

use futures_util::future::join_all;

use super::{messages::board, presenting::show_again};
use crate::{
    chat::{
        context::RequestContext,
        control::List,
        error::Result,
        message::{Button, Message},
        paging, text,
    },
    club::{Page, Purpose},
    model::{GameId, Language, Match, PlayerId, Refusal, Role, Stage},
    views,
};

/// Even with the longest names, this many lines fit in a message.
const PAGE: usize = 5;
/// How many of a member's other channels `/board` checks, and for how long.
const CHECKED_CHANNELS: usize = 5;
const CHECKING_TIME: Duration = Duration::from_secs(1);

pub async fn board(context: &RequestContext<'_>) -> Result {
    let game = match game_in_lost_channel(context).await? {
        Some(game) => {
            context
                .chat
                .publisher
                .move_to(game.id, context.caller)
                .await?;
            game
        }
        None => context.find_game(Purpose::Watch).await?,
    };
    show_again(context, &game).await
}

/// A game of the asker's whose channel is gone, if they have none here. `/board` brings it over.
async fn game_in_lost_channel(context: &RequestContext<'_>) -> Result<Option<Match>> {
    let mut own = context.club.games(context.caller).await?;
    own.retain(|game| game.require_seat(context.caller.player.id).is_ok());
    if !context.caller.place.can_post
        || own
            .iter()
            .any(|game| game.place.channel == context.caller.place.channel)
    {
        return Ok(None);
    }
    own.truncate(CHECKED_CHANNELS);
    let checks = own.iter().map(|game| {
        tokio::time::timeout(
            CHECKING_TIME,
            context.chat.poster.is_gone(game.place.channel),
        )
    });
    let gone = join_all(checks)
        .await
        .into_iter()
        .position(|is_gone| is_gone == Ok(true));
    Ok(gone.map(|index| own.swap_remove(index)))
}

pub async fn my_side(context: &RequestContext<'_>, game: &Match) -> Result {
    let me = context.caller.player.id;
    let language = context.language();
    let side = game.color_of(me).unwrap_or(!game.position().turn());
    let diagram = board::diagram(game)
        .facing(side)
        .theme(context.preferences().await?.theme);
    let message = Message::private(say!(
        language,
        "board-from-side",
        color = views::color_key(side)
    ));
    context
        .answer(message.file(context.picture(diagram).await?))
        .await
}

/// The secret goes after the `#`, which a browser never sends to a server or puts in a Referer.
pub async fn open_board(context: &RequestContext<'_>, game: GameId) -> Result {
    let language = context.language();
    let address = context.chat.publisher.web_address().ok_or(Refusal::Gone)?;
    let (secret, role) = context.club.open_board(context.caller, game).await?;
    let key = if role == Role::Spectator {
        key!("link-spectator")
    } else {
        key!("link-player")
    };
    let button = Button::link(
        say!(language, "button-open-board"),
        format!("{address}#{}", secret.reveal()),
    );
    context
        .answer(Message::private(say!(language, key)).buttons([button]))
        .await
}

pub async fn page(context: &RequestContext<'_>, number: usize) -> Result {
    let page = Page::of(context.club.games(context.caller).await?, number, PAGE);
    let language = context.language();
    let lines: Vec<String> = page
        .items
        .iter()
        .map(|game| line(game, context.caller.player.id, language))
        .collect();
    let text = if lines.is_empty() {
        say!(language, "games-none")
    } else {
        lines.join("\n")
    };
    context
        .show_private(Message::private(text).buttons(paging::buttons(&List::Games, &page)))
        .await
}

fn line(game: &Match, me: PlayerId, language: Language) -> String {
    let awaited = game.awaited();
    let key = match (game.stage, awaited.map(|player| player.id == me)) {
        (Stage::Proposed, Some(true)) => key!("games-invited"),
        (Stage::Proposed, _) => key!("games-challenge"),
        (_, Some(true)) => key!("games-your-turn"),
        _ => key!("games-their-turn"),
    };
    let other = awaited
        .filter(|_| game.is_running())
        .and_then(|awaited| game.opponent_of(awaited.id));
    let link = match &game.board {
        Some(board) => text::link(game.place.scope, &board.posted),
        None => format!("<#{}>", game.place.channel),
    };
    say!(
        language,
        key,
        awaited = awaited
            .map(|player| text::name(player, language))
            .unwrap_or_default(),
        other = text::name(other.unwrap_or(&game.host), language),
        rules = views::rules_name(game.rules(), language),
        link = link,
    )
}
