//! Running the draw counts over a game.

use super::{
    draws::{Countdown, Force, Restart},
    moves::Move,
    position::Position,
};

/// The state of a rule set's counts: for each, zero if it is not running, else its plies plus one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counters([u8; 6]);

impl Counters {
    pub(crate) fn starting_at(position: &Position) -> Self {
        Self::default().advance(position, |_| true)
    }

    /// The counters once `played` has led from `before` to `after`.
    #[inline]
    pub(crate) fn after(self, before: &Position, played: Move, after: &Position) -> Self {
        // Every count needs a king on the board.
        if after.kings == 0 {
            return Self::default();
        }
        self.advance(after, |restart| {
            played.is_capture()
                || match restart {
                    Restart::Nothing => false,
                    Restart::Crowning => played.crowns,
                    Restart::MoveOfMan => before.kings & played.from.bit() == 0,
                }
        })
    }

    fn advance(mut self, position: &Position, restarts: impl Fn(Restart) -> bool) -> Self {
        let [weak, strong] = forces(position);
        for (state, count) in self.0.iter_mut().zip(position.rules.0.counts) {
            *state = if !(count.holds)(strong, weak) {
                0
            } else if *state > 0 && !restarts(count.restart) {
                state.saturating_add(1)
            } else {
                u8::from((count.starts)(strong, weak))
            };
        }
        self
    }

    pub(crate) fn running(self, position: &Position) -> impl Iterator<Item = Countdown> + use<> {
        let counts = self.0.into_iter().zip(position.rules.0.counts);
        counts.filter_map(|(state, count)| {
            Some(Countdown {
                rule: count.rule,
                plies: state.checked_sub(1)?,
                limit: count.moves,
            })
        })
    }
}

/// The two sides' material, the weaker first.
fn forces(position: &Position) -> [Force; 2] {
    let [a, b] = [position.own, position.enemy].map(|pieces| Force {
        pieces: pieces.count_ones(),
        kings: (pieces & position.kings).count_ones(),
        on_long_diagonal: pieces & position.kings & position.rules.board().long_diagonal() != 0,
    });
    if (a.pieces, a.kings) <= (b.pieces, b.kings) {
        [a, b]
    } else {
        [b, a]
    }
}
