//! A tournament: who entered, and the rounds so far.
//!
//! Start at `state`. `pairing` makes each round.

mod colors;
mod pairing;
mod standings;
mod state;
mod swiss;
#[cfg(test)]
mod tests;

pub use self::{
    standings::Standing,
    state::{
        Entrant, Format, MAX_NAME, MAX_REPLAYS, Pairing, Phase, Plan, TIME_TO_START, Tournament,
    },
};
