//! What a page and the server say to each other, as JSON. `assets/web/types.js` mirrors it.

use serde::{Deserialize, Serialize};

use super::{review::ReviewView, snapshot::Snapshot};
use crate::model::{Offer, Secret};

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
        action: PageAction,
    },
    Rematch,
    Review,
    Start(NewGame),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageAction {
    /// The names of the squares on which the piece stands, from first to last.
    Move(Vec<String>),
    Resign,
    Cancel,
    Offer(Offer),
    Accept(Offer),
    Decline(Offer),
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
    /// The link does not open any game.
    Gone,
}
