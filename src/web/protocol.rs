//! What a page and the server say to each other, as JSON. `assets/web/types.js` mirrors it.

use serde::{Deserialize, Serialize};

use super::{review::ReviewView, snapshot::Snapshot};
use crate::model::{Class, GameAction, Secret};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromPage {
    /// The first message. With no secret, it asks for the lobby.
    Join {
        secret: Option<Secret>,
        language: Option<String>,
    },
    /// It gets a `Pong`, and says whether the page is in front of its player.
    Ping {
        visible: bool,
    },
    /// `revision` names the position for which the action was chosen.
    Act {
        revision: i64,
        action: GameAction,
    },
    /// The same as the action, from a page that was opened before an upgrade.
    Rematch,
    Review,
    Start(NewGame),
}

impl FromPage {
    pub const fn class(&self) -> Class {
        match self {
            Self::Join { .. } | Self::Ping { .. } => Class::Private,
            Self::Act { action, .. } => action.class(),
            Self::Rematch | Self::Start(_) => Class::Start,
            Self::Review => Class::Costly,
        }
    }
}

#[derive(Deserialize)]
pub struct NewGame {
    pub rules: String,
    /// `None` for two people at one screen.
    pub level: Option<u8>,
    pub color: String,
    pub clock: String,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ToPage {
    Lobby {
        language: &'static str,
    },
    Game(Box<Snapshot>),
    /// Leads to a new game.
    Link {
        secret: String,
    },
    Refusal {
        text: String,
    },
    Review(ReviewView),
    Pong,
    /// The link opens no game: it is unknown, or its owner is barred.
    Gone {
        barred: bool,
    },
}
