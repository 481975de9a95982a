//! Which nodes are cut off before their moves are searched.

use super::state::{MAX_MARGIN_SCORE, Search};
use crate::engine::{analysis::Score, node::Node};

impl<const SET: usize> Search<'_, SET> {
    /// ProbCut: skips the full search if a shallow one beats `beta` by a wide margin.
    #[inline(always)]
    pub(super) fn probcut(&mut self, node: &Node, depth: i32, beta: i32) -> Option<i32> {
        let pruning = self.tools.pruning;
        if depth < pruning.probcut_min_depth || beta.abs() >= MAX_MARGIN_SCORE {
            return None;
        }
        let margin = pruning.probcut_margin + pruning.probcut_margin_per_ply * depth;
        let score = self.search(
            node,
            depth * pruning.probcut_depth_percent / 100,
            beta + margin - 1,
            beta + margin,
        );
        (score >= beta + margin).then_some(if score >= Score::SURE_WIN {
            score
        } else {
            score - margin
        })
    }
}
