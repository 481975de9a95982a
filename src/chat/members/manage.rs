//! `/manage`.

use super::roles;
use crate::{
    chat::{
        context::RequestContext,
        control::{Control, List},
        error::Result,
        message::{Button, Choice, Message, Style},
        options::{ACTION, GAME, PLAYER, RATING, ROLE, User},
        paging, text,
    },
    club::Order,
    i18n::Key,
    model::{Act, ActKind, GameId, GameRefusal, Honor, Language, Match, PlayerId, Refusal, RoleId},
    views,
};

/// Even with the longest names, this many lines fit in a message.
const PAGE: usize = 6;

pub async fn manage(context: &RequestContext<'_>) -> Result {
    let member = || -> Result<PlayerId> {
        context
            .raw_option(PLAYER.name())
            .ok_or(Refusal::MissingOption(PLAYER.name()))?;
        Ok(context.player()?.id)
    };
    let game = || -> Result<GameId> {
        let named = context
            .option(GAME)?
            .ok_or(Refusal::MissingOption(GAME.name()))?;
        Ok(GameId(
            named.trim().parse().map_err(|_| GameRefusal::UnknownGame)?,
        ))
    };
    let role = || -> Result<RoleId> {
        Ok(context
            .option(ROLE)?
            .ok_or(Refusal::MissingOption(ROLE.name()))?)
    };
    match context.option(ACTION)?.flatten() {
        Some(ActKind::RatingRole) => {
            let rating = context
                .option(RATING)?
                .ok_or(Refusal::MissingOption(RATING.name()))?;
            give_role(context, role()?, Honor::Rating(rating)).await
        }
        Some(ActKind::ChampionRole) => give_role(context, role()?, Honor::Champion).await,
        Some(ActKind::DropRole) => carry_out(context, Order::DropRole(role()?)).await,
        None => log(context, 0).await,
        Some(ActKind::EndGame) => carry_out(context, Order::EndGame(game()?)).await,
        Some(ActKind::AnnulGame) => carry_out(context, Order::AnnulGame(game()?)).await,
        Some(ActKind::Bar) => carry_out(context, Order::Bar(member()?)).await,
        Some(ActKind::LiftBar) => carry_out(context, Order::LiftBar(member()?)).await,
        Some(ActKind::ResetRating) => {
            confirm(
                context,
                key!("manage-confirm-reset"),
                &Control::ResetRating(member()?),
            )
            .await
        }
        Some(ActKind::NewSeason) => {
            confirm(context, key!("manage-confirm-season"), &Control::NewSeason).await
        }
        Some(_) => Err(Refusal::BadOption(ACTION.name()).into()),
    }
}

async fn give_role(context: &RequestContext<'_>, role: RoleId, honor: Honor) -> Result {
    roles::require_givable(context, role).await?;
    carry_out(context, Order::GiveRole(role, honor)).await
}

async fn confirm(context: &RequestContext<'_>, warning: Key, control: &Control) -> Result {
    let button =
        Button::new(say!(context.language(), "button-confirm"), control).style(Style::Danger);
    context
        .answer(Message::private(say!(context.language(), warning)).buttons([button]))
        .await
}

pub async fn carry_out(context: &RequestContext<'_>, order: Order) -> Result {
    let act = context.club.manage(context.caller, order).await?;
    context
        .show_private(Message::private(describe(&act, context.language())))
        .await
}

pub async fn log(context: &RequestContext<'_>, number: usize) -> Result {
    let language = context.language();
    let page = context.club.acts(context.caller, number, PAGE).await?;
    let line = |act: &Act| format!("{} {}", text::countdown(act.at), describe(act, language));
    let mut lines: Vec<String> = page.items.iter().map(line).collect();
    lines.extend(
        page.items
            .is_empty()
            .then(|| say!(language, "manage-nothing")),
    );
    context
        .show_private(
            Message::private(lines.join("\n")).buttons(paging::buttons(&List::Acts, &page)),
        )
        .await
}

fn describe(act: &Act, language: Language) -> String {
    text::markup(&views::act(act, language))
}

pub async fn suggest_games(context: &RequestContext<'_>, typed: &str) -> Result<Vec<Choice>> {
    let language = context.language();
    let member = match context.option(PLAYER)? {
        Some(User::Member(member)) => Some(member.id),
        _ => None,
    };
    let choice = |game: &Match| {
        let names: Vec<String> = game
            .players()
            .map(|player| views::plain_name(player, language))
            .collect();
        let key = match game.ending() {
            Some(_) => key!("suggest-finished"),
            None if game.is_proposed() => key!("suggest-challenge"),
            None => key!("suggest-running"),
        };
        let state = say!(language, key, number = game.history.moves().len() / 2 + 1);
        Choice {
            label: format!(
                "{} · {state} · {}",
                names.join(" × "),
                game.created_at.date()
            ),
            value: game.id.to_string(),
        }
    };
    let games = context.club.games_to_manage(context.caller, member).await?;
    let typed = typed.trim().to_lowercase();
    Ok(games
        .iter()
        .map(choice)
        .filter(|choice| choice.label.to_lowercase().contains(&typed))
        .collect())
}
