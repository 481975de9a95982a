//! `/settings`.

use super::puzzle;
use crate::{
    chat::{Call, Fault, Message, Result, Undelivered, Value, Visibility, commands::choice_name, text},
    model::{Language, Preferences, PuzzleId, Refusal, ServerSettings},
};

const SERVER_OPTIONS: [&str; 5] = ["language", "rules", "threads", "daily-puzzle", "puzzle-channel"];

pub async fn settings(call: &Call<'_>) -> Result {
    let (scope, language) = (call.actor.place.scope, call.language());
    let old = call.club.preferences(call.actor.player.id).await?;
    let preferences = Preferences {
        theme: call.parsed("theme")?.unwrap_or(old.theme),
        turns_board: call.text("orientation").map_or(old.turns_board, |orientation| orientation != "fixed"),
        pings: call.flag("pings").unwrap_or(old.pings),
    };
    let old_server = call.club.server_settings(scope).await?;
    let server = server_settings(call, old_server)?;
    if server.puzzle_channel != old_server.puzzle_channel {
        call.patiently(Visibility::Private, try_puzzle_channel(call, &server)).await?;
    }
    let changes_server = SERVER_OPTIONS.iter().any(|option| call.option(option).is_some());
    if changes_server || preferences != old {
        call.club.configure(call.actor, preferences, changes_server.then_some(server)).await?;
    }
    let switch = |is_on| say!(language, if is_on { "settings-on" } else { "settings-off" });
    let mut parts = vec![say!(
        language,
        "settings-own",
        theme = choice_name(preferences.theme.name(), language),
        orientation = choice_name(if preferences.turns_board { "turning" } else { "fixed" }, language),
        pings = switch(preferences.pings),
    )];
    parts.extend(scope.server().map(|_| {
        say!(
            language,
            "settings-server",
            language = choice_name(server.language.map_or("automatic", Language::code), language),
            rules = text::rules_name(server.rules, language),
            threads = switch(server.threads),
            puzzle = server.puzzle_channel.map_or_else(|| switch(false), |channel| format!("<#{channel}>")),
        )
    }));
    parts.push(say!(language, "settings-footer"));
    call.answer(Message::private(parts.join("\n"))).await
}

fn server_settings(call: &Call<'_>, old: ServerSettings) -> Result<ServerSettings> {
    let puzzle_channel = match (call.flag("daily-puzzle"), call.option("puzzle-channel")) {
        (Some(false), _) => None,
        (_, Some(&Value::Channel(channel))) => Some(channel),
        (Some(true), _) => Some(call.actor.place.channel),
        (None, _) => old.puzzle_channel,
    };
    let is_new_channel = puzzle_channel != old.puzzle_channel;
    if is_new_channel && puzzle_channel == Some(call.actor.place.channel) && !call.actor.place.can_post {
        return Err(Refusal::CannotPost.into());
    }
    Ok(ServerSettings {
        language: if call.text("language") == Some("automatic") {
            None
        } else {
            call.parsed("language")?.or(old.language)
        },
        rules: call.parsed("rules")?.unwrap_or(old.rules),
        threads: call.flag("threads").unwrap_or(old.threads),
        puzzle_channel,
        puzzle_language: if is_new_channel { call.language() } else { old.puzzle_language },
    })
}

/// A request carries our permissions in its own channel only, so today's puzzle is the test of another.
async fn try_puzzle_channel(call: &Call<'_>, settings: &ServerSettings) -> Result {
    call.actor.require_manager()?;
    let Some(channel) = settings.puzzle_channel else { return Ok(()) };
    let language = call.club.language_for(settings, settings.puzzle_language);
    match puzzle::post(call.chat, &PuzzleId::daily(call.club.now()), channel, language).await {
        Ok(Some(_)) => Ok(()),
        Ok(None) => Err(Refusal::CannotPostThere(channel).into()),
        Err(Fault::Undelivered(Undelivered::Failed)) => Err(Refusal::Busy.into()),
        Err(fault) => Err(fault),
    }
}
