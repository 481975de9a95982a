//! Draw offers and takebacks.

use serde::{Deserialize, Serialize};

use super::{Match, Reason};
use crate::{
    model::{PlayerId, Refusal, Timestamp},
    rules::Color,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Draw,
    Takeback,
}

impl Offer {
    /// The moves by each player before the same one may make this offer again.
    pub const fn pause(self) -> i64 {
        match self {
            Self::Draw => 3,
            Self::Takeback => 1,
        }
    }
}

/// A game has one open offer at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Offers {
    /// The offer, and whether White made it.
    pub(super) open: Option<(Offer, bool)>,
    /// For each kind of offer and each colour, the revision from which it may be made.
    allowed_from: [[i64; 2]; 2],
    pub took_back: bool,
}

impl Offers {
    /// The open offer and who made it.
    pub fn open(&self) -> Option<(Offer, Color)> {
        self.open.map(|(offer, by_white)| (offer, if by_white { Color::White } else { Color::Black }))
    }

    /// A move ends any offer, except the mover's own offer of a draw.
    pub(super) fn lapse(&mut self, mover: Color) {
        if self.open() != Some((Offer::Draw, mover)) {
            self.open = None;
        }
    }
}

impl Match {
    /// Makes an offer. Offering a draw to somebody who offers one accepts it, and the computer
    /// grants a takeback at once.
    pub fn offer(&mut self, player: PlayerId, offer: Offer, now: Timestamp) -> Result<(), Refusal> {
        let color = self.require_seat(player)?;
        match self.offers.open() {
            Some((Offer::Draw, by)) if offer == Offer::Draw && by != color => {
                return self.accept_offer(player, offer, now);
            }
            Some(_) => return Err(Refusal::OfferOpen),
            None => {}
        }
        if offer == Offer::Takeback {
            self.plies_to_take_back(color).ok_or(Refusal::NothingToTakeBack)?;
            if self.computer_color().is_some() {
                return self.take_back(color, now);
            }
        }
        let allowed_from = &mut self.offers.allowed_from[offer as usize][color.index()];
        if self.revision < *allowed_from {
            return Err(Refusal::OfferTooSoon(offer));
        }
        *allowed_from = self.revision + 2 * offer.pause();
        self.offers.open = Some((offer, color == Color::White));
        Ok(())
    }

    pub fn accept_offer(&mut self, player: PlayerId, offer: Offer, now: Timestamp) -> Result<(), Refusal> {
        let offerer = self.close_offer(player, offer)?;
        match offer {
            Offer::Draw => self.end(Reason::Agreed, None, now),
            Offer::Takeback => self.take_back(offerer, now)?,
        }
        Ok(())
    }

    pub fn decline_offer(&mut self, player: PlayerId, offer: Offer) -> Result<(), Refusal> {
        self.close_offer(player, offer).map(drop)
    }

    /// The plies back to just before the last move of `color`, if it has made one.
    pub fn plies_to_take_back(&self, color: Color) -> Option<usize> {
        Some(if self.position().turn() == color { 2 } else { 1 }).filter(|&plies| plies <= self.history.moves().len())
    }

    fn close_offer(&mut self, player: PlayerId, offer: Offer) -> Result<Color, Refusal> {
        let color = self.require_seat(player)?;
        let (_, by) = self.offers.open().filter(|&(open, _)| open == offer).ok_or(Refusal::NoOffer)?;
        if by == color {
            return Err(Refusal::OwnOffer);
        }
        self.offers.open = None;
        Ok(by)
    }

    fn take_back(&mut self, color: Color, now: Timestamp) -> Result<(), Refusal> {
        for _ in 0..self.plies_to_take_back(color).ok_or(Refusal::NothingToTakeBack)? {
            self.history.undo();
            self.move_times.pop();
        }
        self.offers.took_back = true;
        self.begin_turn(now);
        Ok(())
    }
}
