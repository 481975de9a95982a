//! `/settings`.

use crate::{
    chat::{
        context::RequestContext,
        delivery::Undelivered,
        error::{ChatError, Result},
        learning::puzzle,
        message::{Message, Visibility},
        options::{
            AUTOMATIC, BLOCK, CHALLENGES, CONFIRM_RESIGN, DAILY_PUZZLE, LANGUAGE, OF_THE_SERVER,
            ORIENTATION, Orientation, PINGS, PUZZLE_CHANNEL, RULES, THEME, THREADS, TIME_ZONE,
            UNBLOCK, User,
        },
        text,
    },
    model::{Blocked, Language, Preferences, PuzzleId, Refusal, ServerSettings},
    views::{self, choice_name},
};

pub async fn settings(context: &RequestContext<'_>) -> Result {
    let scope = context.caller.place.scope;
    let language = context.language();
    let old = context.preferences().await?;
    let preferences = Preferences {
        theme: context.option(THEME)?.unwrap_or(old.theme),
        turns_board: context
            .option(ORIENTATION)?
            .map_or(old.turns_board, |orientation| {
                orientation == Orientation::Turning
            }),
        pings: context.option(PINGS)?.unwrap_or(old.pings),
        confirms_resign: context
            .option(CONFIRM_RESIGN)?
            .unwrap_or(old.confirms_resign),
    };
    let old_server = context.club.server_settings(scope).await?;
    let server = server_settings(context, old_server.clone())?;
    if server.puzzle_channel != old_server.puzzle_channel {
        context
            .defer_if_slow(Visibility::Private, try_puzzle_channel(context, &server))
            .await?;
    }
    let changes_server = OF_THE_SERVER
        .iter()
        .any(|option| context.raw_option(option).is_some());
    if changes_server || preferences != old {
        context
            .club
            .configure(
                context.caller,
                preferences,
                changes_server.then(|| server.clone()),
            )
            .await?;
    }
    let blocks = change_blocks(context).await?;
    let switch = |is_on| {
        say!(
            language,
            if is_on {
                key!("settings-on")
            } else {
                key!("settings-off")
            }
        )
    };
    let orientation = if preferences.turns_board {
        Orientation::Turning
    } else {
        Orientation::Fixed
    };
    let mut parts = vec![say!(
        language,
        "settings-own",
        theme = choice_name(preferences.theme.name(), language),
        orientation = choice_name(orientation.into(), language),
        pings = switch(preferences.pings),
        confirms = switch(preferences.confirms_resign),
    )];
    parts.extend(describe_blocks(&blocks, language));
    parts.extend(scope.server().map(|_| {
        say!(
            language,
            "settings-server",
            language = choice_name(server.language.map_or(AUTOMATIC, Language::code), language),
            rules = views::rules_name(server.rules, language),
            threads = switch(server.threads),
            puzzle = server.puzzle_channel.map_or_else(
                || say!(language, "settings-off"),
                |channel| format!("<#{channel}>")
            ),
        )
    }));
    if let Some(zone) = &server.time_zone {
        parts.push(say!(
            language,
            "settings-time-zone",
            zone = text::escape(&zone.name())
        ));
        parts.extend(
            views::zone_warning(zone, language)
                .as_ref()
                .map(text::markup),
        );
    }
    parts.push(say!(language, "settings-footer"));
    context.answer(Message::private(parts.join("\n"))).await
}

fn server_settings(context: &RequestContext<'_>, old: ServerSettings) -> Result<ServerSettings> {
    let puzzle_channel = match (
        context.option(DAILY_PUZZLE)?,
        context.option(PUZZLE_CHANNEL)?,
    ) {
        (Some(false), _) => None,
        (_, Some(channel)) => Some(channel),
        (Some(true), _) => Some(context.caller.place.channel),
        (None, _) => old.puzzle_channel,
    };
    let is_new_channel = puzzle_channel != old.puzzle_channel;
    let is_closed_to_us =
        puzzle_channel == Some(context.caller.place.channel) && !context.caller.place.can_post;
    if is_new_channel && is_closed_to_us {
        return Err(Refusal::CannotPost.into());
    }
    Ok(ServerSettings {
        language: context.option(LANGUAGE)?.unwrap_or(old.language),
        rules: context.option(RULES)?.unwrap_or(old.rules),
        threads: context.option(THREADS)?.unwrap_or(old.threads),
        puzzle_channel,
        time_zone: context
            .option(TIME_ZONE)?
            .map(|name| name.parse())
            .transpose()?
            .or(old.time_zone),
        puzzle_language: if is_new_channel {
            context.language()
        } else {
            old.puzzle_language
        },
    })
}

/// Tests the puzzle channel by posting today's puzzle. A request tells us our permissions only in its own channel.
async fn try_puzzle_channel(context: &RequestContext<'_>, settings: &ServerSettings) -> Result {
    let Some(channel) = settings.puzzle_channel else {
        return Ok(());
    };
    let language = context
        .club
        .language_for(settings, settings.puzzle_language);
    let daily = context
        .club
        .open_puzzle(
            context.caller,
            PuzzleId::daily_for_server(settings.rules, context.club.now())?,
        )
        .await?;
    match puzzle::post(context.chat, &daily, channel, language).await {
        Ok(Some(_)) => Ok(()),
        Ok(None) => Err(Refusal::CannotPostThere(channel).into()),
        Err(ChatError::Undelivered(Undelivered::Failed)) => Err(Refusal::Busy.into()),
        Err(error) => Err(error),
    }
}

/// Returns whose challenges the asker then refuses.
async fn change_blocks(context: &RequestContext<'_>) -> Result<Vec<Blocked>> {
    let member = |option| match context.option(option)? {
        None => Result::Ok(Vec::new()),
        Some(User::Member(member)) => Ok(vec![Blocked::Member(member.id)]),
        Some(User::Computer | User::OtherBot) => Err(Refusal::NotAPerson.into()),
    };
    let mut added = member(BLOCK)?;
    let mut lifted = member(UNBLOCK)?;
    match context.option(CHALLENGES)? {
        Some(true) => lifted.push(Blocked::Everyone),
        Some(false) => added.push(Blocked::Everyone),
        None => {}
    }
    let asker = context.caller.player.id;
    if !(added.is_empty() && lifted.is_empty()) {
        context
            .club
            .change_blocks(context.caller, &added, &lifted)
            .await?;
    }
    Ok(context.club.blocks(asker).await?)
}

fn describe_blocks(blocks: &[Blocked], language: Language) -> Option<String> {
    let name = |blocked: &Blocked| match blocked {
        Blocked::Everyone => say!(language, "settings-everyone"),
        Blocked::Member(member) => format!("<@{member}>"),
    };
    let names: Vec<String> = blocks.iter().map(name).collect();
    (!names.is_empty()).then(|| say!(language, "settings-blocks", names = names.join(", ")))
}
