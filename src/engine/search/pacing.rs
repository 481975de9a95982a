//! When a search with an average budget stops: early if its move is clear, and late if not.

use crate::engine::analysis::Analysis;

/// Shallower depths say too little about how clear a move is.
const MIN_DEPTH: u32 = 4;
/// In an ordinary position, no new depth begins once this share of the most allowed is spent.
const USUAL_SHARE: f32 = 0.27;
const MAX_STEADY_DEPTHS: u32 = 6;

#[derive(Default)]
pub(super) struct Pacing {
    /// For how many depths the best move has not changed.
    steady_depths: u32,
}

impl Pacing {
    /// The share of the most allowed that is enough, now that `latest` has followed `before`.
    /// `first_move_share` is the share of the latest depth's nodes that its first move took.
    pub fn enough(&mut self, before: &Analysis, latest: &Analysis, first_move_share: f32) -> f32 {
        self.steady_depths = if latest.best() == before.best() {
            (self.steady_depths + 1).min(MAX_STEADY_DEPTHS)
        } else {
            0
        };
        if latest.depth < MIN_DEPTH {
            return 1.0;
        }
        // These factors were chosen by matches. None uses a function whose rounding depends on the platform.
        let points_lost = (before.score.0 - latest.score.0).clamp(-8, 30);
        let for_change = 1.25 - 0.08 * self.steady_depths as f32;
        let for_loss = 1.0 + 0.04 * points_lost as f32;
        // If the other moves took few nodes, they were easy to refute.
        let for_other_moves = 1.8 - 1.2 * first_move_share;
        USUAL_SHARE * for_change * for_loss * for_other_moves
    }
}
