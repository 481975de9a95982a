//! A tournament: who entered, and the rounds so far.
//!
//! Start at `state`. `entries` changes the field, `pairing` makes each round, and `results` scores it.

mod announcements;
mod entries;
mod games;
mod pairing;
mod results;
mod rulings;
mod schedule;
mod standings;
mod state;
mod swiss;
#[cfg(test)]
mod tests;

pub use self::{
    announcements::{Amendment, AmendmentKind, Announcements, CheckIn},
    results::{Board, MAX_REPLAYS},
    rulings::{Consent, Ruling},
    standings::Standing,
    state::{Entrant, Format, MAX_NAME, MAX_ROUNDS, Pairing, Phase, Plan, Tournament},
};
