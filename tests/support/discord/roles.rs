//! A server's roles, and who holds them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    BOT,
    rest::{Answer, Error},
};

pub const MANAGE_ROLES: u64 = 1 << 28;
const SEND_MESSAGES: u64 = 1 << 11;
const OWN_ROLE: u64 = 50;

/// A role's id is its position too, so the bot reaches those below 50, unless the roles `are_new`.
#[derive(Default)]
pub struct Roles {
    pub bot_permissions: u64,
    /// Until somebody reorders them, all have position 1, and a lower id ranks higher.
    pub are_new: bool,
    /// Each with its permissions.
    pub defined: Vec<(u64, u64)>,
    /// Members and their roles.
    pub held: BTreeSet<(u64, u64)>,
}

impl Roles {
    pub(super) fn serve(&mut self, method: &str, server: &str, path: &[&str]) -> Answer {
        let role = |id: String, place: u64, permissions: u64| {
            let position = if self.are_new { place.min(1) } else { place };
            json!({ "id": id, "position": position, "permissions": permissions.to_string(), "managed": place == OWN_ROLE })
        };
        match (method, path) {
            ("GET", ["roles"]) => {
                let others = self
                    .defined
                    .iter()
                    .copied()
                    .chain([(OWN_ROLE, self.bot_permissions)]);
                let others = others.map(|(id, permissions)| role(id.to_string(), id, permissions));
                Ok(others
                    .chain([role(server.to_owned(), 0, SEND_MESSAGES)])
                    .collect())
            }
            ("GET", ["members", member]) if *member == BOT.to_string() => {
                Ok(json!({ "roles": [OWN_ROLE.to_string()] }))
            }
            ("PUT" | "DELETE", ["members", member, "roles", role]) => {
                let holding = (member.parse().unwrap(), role.parse().unwrap());
                let is_below = if self.are_new {
                    holding.1 > OWN_ROLE
                } else {
                    holding.1 < OWN_ROLE
                };
                if self.bot_permissions & MANAGE_ROLES == 0 || !is_below {
                    return Err(Error::Refused(403, 50013));
                }
                if method == "PUT" {
                    self.held.insert(holding);
                } else {
                    self.held.remove(&holding);
                }
                Ok(Value::Null)
            }
            _ => Err("no such route".to_owned().into()),
        }
    }
}
