//! An interaction as a request.

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandData, CommandDataOptionValue as Given, Interaction,
    InteractionContext, MessageFlags, Permissions, User, UserId,
};

use super::responder::Address;
use crate::{
    chat::{Action, Clicked, Options, Permission, Request, Surroundings, Value},
    club::Actor,
    model::{ChannelId, InteractionId, Language, MessageId, Place, Player, PlayerId, Scope, ServerId},
};

/// Commands and buttons have the same fields, but in different types.
macro_rules! request_of {
    ($event:expr, $action:expr) => {{
        let (event, action) = ($event, $action);
        let installs = &event.authorizing_integration_owners.0;
        let is_installed = event.context != Some(InteractionContext::PrivateChannel)
            && (installs.is_empty()
                || installs.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_))));
        let channel = ChannelId(event.channel_id.get().cast_signed());
        let scope = event.guild_id.map_or(Scope::Direct(channel), |id| Scope::Server(ServerId(id.get().cast_signed())));
        let surroundings = match scope {
            Scope::Server(_) if is_installed => {
                in_server(event.channel.as_ref().map(|channel| channel.kind), event.app_permissions)
            }
            Scope::Server(_) => Surroundings::default(),
            Scope::Direct(_) => {
                Surroundings { is_alone: event.context == Some(InteractionContext::BotDm), ..Surroundings::default() }
            }
        };
        let rights = event.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let actor = Actor {
            player: player(&event.user, event.member.as_ref().and_then(|member| member.nick.as_deref())),
            interaction: InteractionId(event.id.get().cast_signed()),
            place: Place { scope, channel, can_post: is_installed && surroundings.missing_to_post.is_empty() },
            language: Language::of_locale(&event.locale).unwrap_or_default(),
            manages_server: rights.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
        };
        let clicked = if let Action::Press { clicked, .. } = &action { Some(clicked.message) } else { None };
        let address = Address {
            application: event.application_id,
            interaction: event.id,
            token: event.token.clone(),
            channel,
            clicked,
        };
        (Request { actor, action, surroundings }, address)
    }};
}

/// `None` for the kinds of interaction that we never ask for.
pub(super) fn read(interaction: &Interaction, me: Option<UserId>) -> Option<(Request, Address)> {
    let is_me = |user: UserId| Some(user) == me || user.get() == interaction.application_id().get();
    Some(match interaction {
        Interaction::Command(event) => {
            request_of!(event, Action::Command { name: event.data.name.clone(), options: options(&event.data, is_me) })
        }
        Interaction::Autocomplete(event) => {
            let focused = event.data.autocomplete().map(|option| option.name.to_owned()).unwrap_or_default();
            request_of!(
                event,
                Action::Suggest { command: event.data.name.clone(), focused, options: options(&event.data, is_me) }
            )
        }
        Interaction::Component(event) => {
            let is_private = event.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            let clicked = Clicked { message: MessageId(event.message.id.get().cast_signed()), is_private };
            request_of!(event, Action::Press { id: event.data.custom_id.clone(), clicked })
        }
        _ => return None,
    })
}

fn player(user: &User, nickname: Option<&str>) -> Player {
    Player::new(PlayerId(user.id.get().cast_signed()), nickname.unwrap_or_else(|| user.display_name()))
}

fn options(data: &CommandData, is_me: impl Fn(UserId) -> bool) -> Options {
    let resolved = &data.resolved;
    let value = |given: &Given| {
        Some(match given {
            Given::String(text) | Given::Autocomplete { value: text, .. } => Value::Text(text.clone()),
            Given::Boolean(flag) => Value::Flag(*flag),
            Given::Integer(number) => Value::Number(*number),
            Given::Channel(id) => Value::Channel(ChannelId(id.get().cast_signed())),
            Given::User(id) if is_me(*id) => Value::Computer,
            Given::User(id) => match resolved.users.get(id) {
                Some(user) if user.bot => Value::OtherBot,
                Some(user) => {
                    Value::Member(player(user, resolved.members.get(id).and_then(|member| member.nick.as_deref())))
                }
                None => Value::Member(Player::new(PlayerId(id.get().cast_signed()), "")),
            },
            Given::Attachment(id) => resolved
                .attachments
                .get(id)
                .map(|file| Value::File { url: file.url.clone(), size: file.size.into() })?,
            _ => return None,
        })
    };
    data.options.iter().filter_map(|option| Some((option.name.clone(), value(&option.value)?))).collect()
}

fn in_server(kind: Option<ChannelType>, granted: Option<Permissions>) -> Surroundings {
    let granted = granted.filter(|granted| !granted.administrator()).unwrap_or(Permissions::all());
    let missing =
        |needed: &[Permission]| needed.iter().copied().filter(|&needed| !granted.contains(bit(needed))).collect();
    let is_thread =
        matches!(kind, Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread));
    let send = if is_thread { Permission::SendMessagesInThreads } else { Permission::SendMessages };
    let holds_threads = matches!(kind, None | Some(ChannelType::Text | ChannelType::News));
    Surroundings {
        missing_to_post: missing(&[Permission::ViewChannel, send, Permission::AttachFiles]),
        missing_for_threads: holds_threads.then(|| {
            missing(&[
                Permission::ViewChannel,
                Permission::CreatePublicThreads,
                Permission::SendMessagesInThreads,
                Permission::AttachFiles,
            ])
        }),
        is_alone: false,
    }
}

pub(super) const fn bit(permission: Permission) -> Permissions {
    match permission {
        Permission::ViewChannel => Permissions::VIEW_CHANNEL,
        Permission::SendMessages => Permissions::SEND_MESSAGES,
        Permission::AttachFiles => Permissions::ATTACH_FILES,
        Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
        Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
    }
}
