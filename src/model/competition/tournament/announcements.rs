//! What a tournament's channel has been told, and what it is still to be told.

use serde::{Deserialize, Serialize};

use crate::{
    model::{ids::MessageId, timestamp::Timestamp},
    rules::ByColor,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Announcements {
    pub check_in: CheckIn,
    /// In place of the planned start, after a check-in that opened late.
    pub delayed_start: Option<Timestamp>,
    /// The last round that was announced, from 0, and its message unless that was refused.
    pub round: Option<(usize, Option<MessageId>)>,
    /// They are dropped once they are posted.
    pub amendments: Vec<Amendment>,
    /// How many results have been corrected. The final table is posted once for each count.
    pub corrections: usize,
    pub final_table: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CheckIn {
    #[default]
    NotOpen,
    Unannounced,
    Announced,
}

/// Something that an organiser changed. It holds names, since seeds change at the start.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Amendment {
    pub id: i64,
    pub by: String,
    pub kind: AmendmentKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AmendmentKind {
    Admitted(String),
    Corrected {
        round: usize,
        players: ByColor<String>,
        score: ByColor<i64>,
    },
}
