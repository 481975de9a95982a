//! Which nodes are cut off before their moves are searched.

use super::state::{MAX_MARGIN_SCORE, Search};
use crate::engine::{analysis::Score, node::Node};

impl<const SET: usize> Search<'_, SET> {
    /// A score of at least `beta`, if the node is so likely to have one that its search is skipped.
    #[inline(always)]
    pub(super) fn cut_off_early(
        &mut self,
        node: &Node,
        is_quiet: bool,
        depth: i32,
        beta: i32,
    ) -> Option<i32> {
        let pruning = self.tools.pruning;
        if beta.abs() >= MAX_MARGIN_SCORE {
            return None;
        }
        if is_quiet && depth >= pruning.static_min_depth {
            let lead = self.evaluate(node) - beta;
            if lead < 0 {
                return None;
            }
            // Reverse futility pruning.
            let margin = pruning.futility_margin + pruning.futility_margin_per_ply * depth;
            if depth <= pruning.futility_max_depth && lead >= margin {
                return Some(beta + lead / 2);
            }
        }
        self.probcut(node, depth, beta)
    }

    /// ProbCut: skips the full search if a shallow one beats `beta` by a wide margin.
    #[inline(always)]
    fn probcut(&mut self, node: &Node, depth: i32, beta: i32) -> Option<i32> {
        let pruning = self.tools.pruning;
        if depth < pruning.probcut_min_depth {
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
