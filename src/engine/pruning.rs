//! How much of the tree a search leaves out.

use crate::rules::Move;

/// The search's margins and reductions. The lab changes them one at a time, to match them against each other.
#[derive(Clone, Copy, Debug)]
pub struct Pruning {
    /// Late move reductions apply from this depth.
    pub lmr_min_depth: i32,
    /// On the principal variation, a quiet move loses a ply after this many moves.
    pub lmr_moves_in_pv: i32,
    /// Elsewhere it loses a ply after the first, and two after this many.
    pub lmr_double_moves: i32,
    /// ProbCut applies from this depth.
    pub probcut_min_depth: i32,
    /// Its margin, in points.
    pub probcut_margin: i32,
    /// What each ply of depth adds to that.
    pub probcut_margin_per_ply: i32,
    /// The share of the depth that its search gets.
    pub probcut_depth_percent: i32,
    /// From this depth, ProbCut's best move is tried first where the table had none.
    pub probcut_ordering_depth: i32,
    /// The root is first searched this near to its last score.
    pub aspiration: i32,
}

const NEVER: i32 = 1 << 20;

impl Pruning {
    /// Levels 1 to 7. Players know their strength, so this stays as it is.
    pub const LEVELS: Self = Self {
        lmr_min_depth: 3,
        lmr_moves_in_pv: 3,
        lmr_double_moves: 4,
        probcut_min_depth: 3,
        probcut_margin: 20,
        probcut_margin_per_ply: 10,
        probcut_depth_percent: 40,
        aspiration: NEVER,
        probcut_ordering_depth: NEVER,
    };

    /// Level 8 and analysis.
    pub const FULL: Self = Self {
        probcut_ordering_depth: 3,
        aspiration: 15,
        ..Self::LEVELS
    };

    /// Every move is searched to full depth.
    pub const NONE: Self = Self {
        lmr_min_depth: NEVER,
        probcut_min_depth: NEVER,
        ..Self::LEVELS
    };

    /// The plies that a move loses when `tried` others came before it.
    #[inline(always)]
    pub(super) fn reduction(&self, legal: Move, tried: i32, depth: i32, window: i32) -> i32 {
        let is_quiet = !legal.is_capture() && !legal.crowns;
        if depth < self.lmr_min_depth || !is_quiet {
            0
        } else if window > 1 {
            i32::from(tried >= self.lmr_moves_in_pv)
        } else {
            1 + i32::from(tried >= self.lmr_double_moves)
        }
    }
}
