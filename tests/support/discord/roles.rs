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

/// A role's id is its position too, so the bot reaches those below 50.
#[derive(Default)]
pub struct Roles {
    pub bot_permissions: u64,
    /// Each with its permissions.
    pub defined: Vec<(u64, u64)>,
    /// Members and their roles.
    pub held: BTreeSet<(u64, u64)>,
}

impl Roles {
    pub(super) fn serve(&mut self, method: &str, server: &str, path: &[&str]) -> Answer {
        let role = |id: String, position: u64, permissions: u64| json!({ "id": id, "position": position, "permissions": permissions.to_string(), "managed": position == OWN_ROLE });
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
                if self.bot_permissions & MANAGE_ROLES == 0 || holding.1 >= OWN_ROLE {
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
