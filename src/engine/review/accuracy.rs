//! One figure for how well a side played.

/// A move that lowers the expected result by this much gets a mark of 37% (1/e).
const SCALE: f32 = 0.15;
/// Without a floor, one blunder would take the harmonic mean to nothing.
const LOWEST_MARK: f32 = 0.1;
/// What a move counts for in a game that is already decided.
const LOWEST_WEIGHT: f32 = 0.01;

/// A move that was not forced: the result that its player could expect before it, and how much it lost.
pub(super) struct Choice {
    pub before: f32,
    pub loss: f32,
}

impl Choice {
    fn mark(&self) -> f32 {
        (-self.loss / SCALE).exp().max(LOWEST_MARK)
    }

    /// How open the game was at its closest to even, between before the move and after it.
    fn weight(&self) -> f32 {
        let closest = 0.5_f32.clamp(self.before - self.loss, self.before);
        (4.0 * closest * (1.0 - closest)).max(LOWEST_WEIGHT)
    }
}

/// From 0 to 100. It is halfway between the weighted mean of the marks and their weighted harmonic
/// mean, in which many good moves cannot hide a bad one.
pub(super) fn accuracy(choices: &[Choice]) -> Option<u32> {
    let sum = |term: fn(&Choice) -> f32| choices.iter().map(term).sum::<f32>();
    let weights = sum(Choice::weight);
    let mean = sum(|choice| choice.weight() * choice.mark()) / weights;
    let harmonic_mean = weights / sum(|choice| choice.weight() / choice.mark());
    (!choices.is_empty()).then(|| (50.0 * (mean + harmonic_mean)).round() as u32)
}
