//! Which of a server's roles the bot is able to give, and which are safe to give.

use std::cmp::Reverse;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{self as discord, Permissions};

use crate::model::{MemberRefusal, RoleId, ServerId};

#[derive(Deserialize)]
struct Role {
    id: discord::RoleId,
    position: i64,
    /// As text, since it may hold bits that serenity does not know yet.
    permissions: String,
    managed: bool,
}

impl Role {
    /// Roles may share a position, and new ones all do. The older of two then ranks higher.
    fn rank(&self) -> (i64, Reverse<discord::RoleId>) {
        (self.position, Reverse(self.id))
    }

    /// Permissions that cannot be parsed count as all permissions.
    fn bits(&self) -> u64 {
        self.permissions.parse().unwrap_or(u64::MAX)
    }
}

/// Lists each role, with the reason if the bot will not give it. `all` is the server's roles, and
/// `me` is the bot's member object. A role that allows more than @everyone is refused, so that the
/// bot never adds to a member's permissions.
pub(super) fn judge(
    server: ServerId,
    all: Value,
    me: &Value,
) -> Option<Vec<(RoleId, Option<MemberRefusal>)>> {
    let all: Vec<Role> = serde_json::from_value(all).ok()?;
    let held = Vec::<discord::RoleId>::deserialize(&me["roles"]).ok()?;
    let everyone = all
        .iter()
        .find(|role| role.id.get() == server.0.cast_unsigned())?;
    let ours = || {
        all.iter()
            .filter(|role| role.id == everyone.id || held.contains(&role.id))
    };
    let highest = ours().map(Role::rank).max()?;
    let needed = (Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR).bits();
    let may_manage = ours().any(|role| role.bits() & needed != 0);
    let objection = |role: &Role| {
        if role.bits() & !everyone.bits() != 0 {
            Some(MemberRefusal::RoleHasPowers)
        } else if !may_manage {
            Some(MemberRefusal::RolesNotAllowed)
        } else {
            (role.managed || role.id == everyone.id || role.rank() >= highest)
                .then_some(MemberRefusal::RoleOutOfReach)
        }
    };
    Some(
        all.iter()
            .map(|role| (RoleId(role.id.get().cast_signed()), objection(role)))
            .collect(),
    )
}
