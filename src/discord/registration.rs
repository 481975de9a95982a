//! Telling Discord about the commands, and the host about the invitation.

use std::time::Duration;

use serde_json::json;
use serenity::{
    all::{
        ApplicationId, ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
        InteractionContext, Permissions,
    },
    http::{LightMethod, Route},
};
use strum::VariantArray;

use super::{
    events,
    sender::{Lane, Outgoing, SendError, Sender},
};
use crate::{
    chat::{
        Permission,
        commands::{COMMANDS, Command, Kind, Parameter, choice_name},
    },
    model::Language::{English, Portuguese},
};

const RETRY: Duration = Duration::from_secs(60);

/// Opening a thread under a message also takes the right to read it.
pub(super) fn invitation(application: ApplicationId) -> String {
    let needed =
        Permission::VARIANTS.iter().fold(Permissions::READ_MESSAGE_HISTORY, |all, &one| all | events::bit(one));
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        needed.bits()
    )
}

/// Keeps trying for as long as Discord cannot be reached.
pub(super) async fn register(sender: &Sender, application_id: ApplicationId) {
    let mut for_users = true;
    loop {
        let commands: Vec<CreateCommand> = COMMANDS.iter().map(|command| describe(command, for_users)).collect();
        let request = Outgoing::new(Lane::Bot, LightMethod::Put, Route::Commands { application_id });
        match sender.send(request.with(json!(commands), Vec::new())).await {
            Ok(_) => return tracing::info!(commands = commands.len(), for_users, "registered the commands"),
            // User Install may be switched off for this application.
            Err(SendError::Rejected { .. }) if for_users => for_users = false,
            Err(error @ SendError::Rejected { .. }) => return tracing::error!(%error, "Discord refuses the commands"),
            Err(_) => tokio::time::sleep(RETRY).await,
        }
    }
}

fn describe(command: &Command, for_users: bool) -> CreateCommand {
    let (mut installs, mut contexts) =
        (vec![InstallationContext::Guild], vec![InteractionContext::Guild, InteractionContext::BotDm]);
    if for_users {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    CreateCommand::new(command.name)
        .description(command.about(English))
        .name_localized(Portuguese.code(), command.name_in(Portuguese))
        .description_localized(Portuguese.code(), command.about(Portuguese))
        .integration_types(installs)
        .contexts(contexts)
        .set_options(command.parameters.iter().map(|parameter| option(command, parameter)).collect())
}

fn option(command: &Command, parameter: &Parameter) -> CreateCommandOption {
    let of = |kind| {
        CreateCommandOption::new(kind, parameter.name, parameter.about(command, English))
            .name_localized(Portuguese.code(), parameter.name_in(Portuguese))
            .description_localized(Portuguese.code(), parameter.about(command, Portuguese))
            .required(parameter.is_required)
    };
    match parameter.kind {
        Kind::Text(limit) => of(CommandOptionType::String).max_length(limit as u16),
        Kind::Suggested(limit) => of(CommandOptionType::String).max_length(limit as u16).set_autocomplete(true),
        Kind::Choice(values) => values().into_iter().fold(of(CommandOptionType::String), |option, value| {
            option.add_string_choice_localized(
                choice_name(value, English),
                value,
                [(Portuguese.code(), choice_name(value, Portuguese))],
            )
        }),
        Kind::Number(most) => of(CommandOptionType::Integer).min_int_value(1).max_int_value(most.into()),
        Kind::Flag => of(CommandOptionType::Boolean),
        Kind::Member => of(CommandOptionType::User),
        Kind::Channel => of(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, ChannelType::News]),
        Kind::File => of(CommandOptionType::Attachment),
    }
}
