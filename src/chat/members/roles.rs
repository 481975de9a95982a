//! Roles for rating bands and for the champion: checking one, and keeping them given.

use crate::{
    chat::{
        context::RequestContext,
        delivery::{Undelivered, unless_refused},
        error::Result,
        message::Visibility,
        service::Chat,
    },
    model::{MemberRefusal, Refusal, RoleId, ServerId},
};

/// Refuses a role that the bot cannot give, or should not.
pub async fn require_givable(context: &RequestContext<'_>, role: RoleId) -> Result {
    let server = context
        .caller
        .place
        .scope
        .server()
        .ok_or(Refusal::ServersOnly)?;
    let roles = match context
        .defer_if_slow(Visibility::Private, context.chat.poster.roles(server))
        .await
    {
        Ok(roles) => roles,
        Err(Undelivered::Failed) => return Err(Refusal::Busy.into()),
        Err(_) => return Err(MemberRefusal::RolesNotAllowed.into()),
    };
    match roles
        .into_iter()
        .find(|&(id, _)| id == role)
        .ok_or(MemberRefusal::RoleOutOfReach)?
    {
        (_, Some(objection)) => Err(objection.into()),
        (_, None) => Ok(()),
    }
}

/// Run by the scheduler. Each role is checked again, since it may have gained permissions after it was set up.
pub async fn update_roles(chat: &Chat, server: ServerId, stamp: i64) -> Result {
    let changes = chat.club.role_changes(server).await?;
    if !changes.is_empty()
        && let Some(roles) = unless_refused(chat.poster.roles(server).await)?
    {
        for change in changes {
            match roles.iter().find(|&&(id, _)| id == change.role) {
                Some((_, Some(MemberRefusal::RoleHasPowers))) | None if change.is_given => continue,
                Some((_, Some(MemberRefusal::RolesNotAllowed | MemberRefusal::RoleOutOfReach))) => {
                    continue;
                }
                // Discord refuses this for a member who has left. It is noted as done, or it would be retried daily.
                Some(_) => {
                    unless_refused(chat.poster.change_role(server, change).await)?.unwrap_or(())
                }
                None => {}
            }
            chat.club.note_role_change(server, change).await?;
        }
    }
    Ok(chat.club.put_off_roles(server, stamp).await?)
}
