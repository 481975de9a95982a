//! Which nodes are cut off before their moves are searched, and which move is searched deeper.

use super::state::{MAX_MARGIN_SCORE, MAX_PLY, Search};
use crate::{
    engine::{
        analysis::Score,
        node::Node,
        ordering::MoveOrder,
        transposition::{Bound, Entry},
    },
    rules::Move,
};

/// An entry that is more than this many plies too shallow does not say which move is singular.
const SINGULAR_ENTRY_SLACK: i32 = 4;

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
            if depth <= pruning.futility_max_depth
                && lead >= margin
                && !self.tools.evaluator.misses_threat(&node.position)
            {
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

    /// Whether the first move, which is that of `entry`, is the only good one, by a shallow search of the others.
    #[inline(always)]
    pub(super) fn is_singular(
        &mut self,
        node: &Node,
        entry: Entry,
        moves: &[Move],
        order: &mut MoveOrder,
        depth: i32,
    ) -> bool {
        let pruning = self.tools.pruning;
        let score = entry.score(node.ply);
        let is_trusted = entry.bound != Bound::Upper
            && i32::from(entry.depth) + SINGULAR_ENTRY_SLACK >= depth
            && score.abs() < MAX_MARGIN_SCORE;
        // Without a limit on the ply, a line of singular moves would never end.
        let may_extend =
            depth >= pruning.singular_min_depth && moves.len() > 1 && node.ply < MAX_PLY / 2;
        if !is_trusted || !may_extend {
            return false;
        }
        let near = score - pruning.singular_margin;
        order.pick(0);
        (1..moves.len()).all(|place| {
            let child = node.after(moves[order.pick(place)]);
            -self.search(&child, (depth - 1) / 2 - 1, -near, 1 - near) < near
        })
    }
}
