//! What a change to a match did.

use super::{ending::Ending, offer::Offer};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Proposed,
    Started,
    Moved(Move),
    Offered(Offer),
    OfferDeclined(Offer),
    TakenBack,
    Reminded,
    /// The bot has lost the right to post in the game's channel.
    PostingLost,
    Ended(Ending),
    /// Somebody in charge changed how it ended.
    Revised,
}
