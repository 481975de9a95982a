//! Who gets White in a pairing.

use super::state::Tournament;

/// White, and Black unless it is a bye.
pub(super) type Pair = (usize, Option<usize>);

impl Tournament {
    /// How many more times `seed` was paired with White than with Black.
    pub(super) fn color_balance(&self, seed: usize) -> i32 {
        self.colors(seed).sum()
    }

    fn colors(&self, seed: usize) -> impl DoubleEndedIterator<Item = i32> {
        let games = self
            .pairings()
            .filter(move |pairing| pairing.black.is_some() && pairing.seen_by(seed).is_some());
        games.map(move |pairing| if pairing.white == seed { 1 } else { -1 })
    }

    /// Gives White to the one who has had it less, or less lately.
    pub(super) fn with_colors(&self, a: usize, b: usize) -> Pair {
        let claim = |seed| {
            (
                self.color_balance(seed),
                self.colors(seed).next_back().unwrap_or(0),
            )
        };
        let wins_tie = (a.min(b) + self.rounds.len()).is_multiple_of(2);
        let a_first = claim(a) < claim(b) || claim(a) == claim(b) && wins_tie;
        if a_first { (a, Some(b)) } else { (b, Some(a)) }
    }
}
