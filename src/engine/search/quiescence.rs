//! The leaves of a search, where captures are played out before a position is evaluated.

use super::state::{INFINITE, MAX_PLY, Search};
use crate::{
    engine::node::Node,
    rules::{MoveList, cpu, generator},
};

/// Whether quiescence may still spend a ply on a quiet move, when the opponent threatens a capture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Threats {
    Answer,
    Ignore,
}

impl<const SET: usize> Search<'_, SET> {
    #[inline(always)]
    pub(super) fn quiescence(
        &mut self,
        node: &Node,
        alpha: i32,
        beta: i32,
        threats: Threats,
    ) -> i32 {
        cpu::accelerated(
            #[inline(always)]
            || self.play_out_captures(&node.specialised::<SET>(), alpha, beta, threats),
        )
    }

    /// Plays out the captures, and may once answer a threat, before the position is evaluated.
    #[inline(always)]
    fn play_out_captures(
        &mut self,
        node: &Node,
        mut alpha: i32,
        beta: i32,
        threats: Threats,
    ) -> i32 {
        let position = &node.position;
        let capturers = generator::capturers(position);
        if let Some(score) = self.enter(node, capturers) {
            return score;
        }
        let answers_threat = capturers == 0
            && threats == Threats::Answer
            && self.tools.evaluator.misses_threat(position);
        if node.ply >= MAX_PLY || capturers == 0 && !answers_threat {
            return self.evaluate(node);
        }
        let mut moves = MoveList::default();
        generator::generate(position, &mut moves);
        let threats = if answers_threat {
            Threats::Ignore
        } else {
            threats
        };
        let mut best = -INFINITE;
        // Where capturing is optional, stand pat: the static evaluation replaces the quiet moves.
        if !answers_threat && moves.last().is_some_and(|last| !last.is_capture()) {
            moves.0.retain(|legal| legal.is_capture());
            best = self.evaluate(node);
        }
        for &legal in moves.iter() {
            if best >= beta {
                break;
            }
            alpha = alpha.max(best);
            best = best.max(-self.quiescence(&node.after(legal), -beta, -alpha, threats));
        }
        best
    }
}
