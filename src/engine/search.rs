//! Iterative deepening over a principal-variation search.

use std::time::Instant;

use super::{
    analysis::{Analysis, Limits, Score},
    evaluation::Evaluator,
    features,
    ordering::History,
    transposition::{self, Bound, TranspositionTable},
};
use crate::rules::{Game, Move, MoveList, Position, counters::Counters, generator};

const MAX_DEPTH: i32 = 90;
const MAX_PLY: usize = 128;
const INFINITE: i32 = Score::WIN + 1;
/// A lead fades over the last plies of a draw count, which makes the leader press on.
const FADING_PLIES: i32 = 24;

/// What is left of a lead when a draw count is about to run out, in plies of [`FADING_PLIES`].
const FADING_FLOOR: i32 = 8;
/// A forced move is searched only this deep, when the limits say to hurry.
const FORCED_MOVE_DEPTH: i32 = 2;
/// Deepening stops this many plies past a win that it has found.
const PROOF_PLIES: u32 = 4;
const NODES_BETWEEN_TIME_CHECKS: u64 = 512;
const MAX_PRINCIPAL_VARIATION: usize = 24;

/// Late move reductions: from which depth, and after how many moves a quiet one loses a ply, or two.
const LMR_MIN_DEPTH: i32 = 3;
const LMR_MOVES_IN_PV: usize = 3;
const LMR_MOVES: usize = 1;
const LMR_DOUBLE_MOVES: usize = 4;

/// ProbCut: from which depth, its margin, and the share of the depth that its search gets.
const PROBCUT_MIN_DEPTH: i32 = 3;
const PROBCUT_BASE_MARGIN: i32 = 20;
const PROBCUT_MARGIN_PER_PLY: i32 = 10;
const PROBCUT_DEPTH_PERCENT: i32 = 40;
/// Near a win, a margin in points means nothing.
const PROBCUT_MAX_BETA: i32 = Score::SURE_WIN - 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pruning {
    On,
    Off,
}

/// Whether quiescence may still spend a ply on a quiet move, when the opponent threatens a capture.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Threats {
    Answer,
    Ignore,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    counters: Counters,
    ply: usize,
}

impl Node {
    #[inline]
    fn after(&self, legal: Move) -> Self {
        let position = self.position.after(legal);
        Self {
            position,
            counters: self.counters.after(&self.position, legal, &position),
            ply: self.ply + 1,
        }
    }

    /// The plies before a draw count runs out, up to [`FADING_PLIES`].
    #[inline]
    fn plies_left(&self) -> i32 {
        if self.position.kings == 0 {
            return FADING_PLIES;
        }
        self.counters
            .running(&self.position)
            .fold(FADING_PLIES, |least, count| {
                least.min(count.plies_left() as i32)
            })
    }

    fn key(&self) -> u64 {
        transposition::key(&self.position, self.plies_left() as u64)
    }
}

pub(super) struct Search<'a> {
    table: &'a mut TranspositionTable,
    evaluator: Evaluator<'a>,
    limits: Limits,
    pruning: Pruning,
    deadline: Option<Instant>,
    nodes: u64,
    may_stop: bool,
    stopped: bool,
    /// The positions before the current one, kept where repetition draws.
    earlier: Vec<Position>,
    history: History,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a mut TranspositionTable,
        evaluator: Evaluator<'a>,
        limits: Limits,
        pruning: Pruning,
    ) -> Self {
        table.start(limits.nodes);
        Self {
            table,
            evaluator,
            limits,
            pruning,
            deadline: limits
                .time
                .and_then(|time| Instant::now().checked_add(time)),
            nodes: 0,
            may_stop: false,
            stopped: false,
            earlier: Vec::new(),
            history: History::new(),
        }
    }

    pub fn run(mut self, game: &Game, mut report: impl FnMut(&Analysis)) -> Option<Analysis> {
        let root = Node {
            position: *game.position(),
            counters: game.counters(),
            ply: 0,
        };
        let mut moves = root.position.legal_moves().to_vec();
        moves.retain(|&legal| Some(legal) != self.limits.excluded);
        let mut analysis = Analysis {
            line: vec![*moves.first()?],
            score: Score(0),
            depth: 0,
            nodes: 0,
        };
        let last_depth = if moves.len() == 1 && self.limits.hurries_when_forced {
            FORCED_MOVE_DEPTH
        } else {
            MAX_DEPTH
        };
        self.earlier = game.positions().to_vec();
        for depth in 1..=last_depth {
            self.may_stop = depth > 1;
            let Some(score) = self.search_root(&root, &mut moves, depth) else {
                break;
            };
            analysis = Analysis {
                line: self.principal_variation(root, moves[0]),
                score: Score(score),
                depth: depth as u32,
                nodes: self.nodes,
            };
            report(&analysis);
            let is_proven = analysis
                .score
                .plies_to_end()
                .is_some_and(|plies| plies + PROOF_PLIES <= analysis.depth);
            if self.stopped || is_proven {
                break;
            }
        }
        Some(Analysis {
            nodes: self.nodes,
            ..analysis
        })
    }

    /// Puts the best move first and returns its score, unless stopped before any was searched.
    fn search_root(&mut self, root: &Node, moves: &mut [Move], depth: i32) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let score = self.search_move(
                root,
                moves[index],
                index,
                depth,
                best.unwrap_or(-INFINITE),
                INFINITE,
            );
            if self.stopped {
                break;
            }
            if best.is_none_or(|best| score > best) {
                best = Some(score);
                moves[..=index].rotate_right(1);
            }
        }
        best
    }

    /// Searches the first move fully. A later one must first beat `alpha` in a cheaper search.
    #[inline]
    fn search_move(
        &mut self,
        node: &Node,
        legal: Move,
        tried: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let child = node.after(legal);
        if tried > 0 {
            let is_pv_node = beta - alpha > 1;
            let reduction = self.late_move_reduction(legal, tried, depth, alpha, beta);
            let score = -self.search(&child, depth - 1 - reduction, -alpha - 1, -alpha);
            let needs_full_search = score > alpha && (is_pv_node || reduction > 0);
            if !needs_full_search {
                return score;
            }
        }
        -self.search(&child, depth - 1, -beta, -alpha)
    }

    #[inline]
    fn late_move_reduction(
        &self,
        legal: Move,
        tried: usize,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let is_quiet = !legal.is_capture() && !legal.crowns;
        let may_reduce = self.pruning == Pruning::On && depth >= LMR_MIN_DEPTH && is_quiet;
        let is_pv_node = beta - alpha > 1;
        if !may_reduce {
            0
        } else if is_pv_node {
            i32::from(tried >= LMR_MOVES_IN_PV)
        } else {
            i32::from(tried >= LMR_MOVES) + i32::from(tried >= LMR_DOUBLE_MOVES)
        }
    }

    fn search(&mut self, node: &Node, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if depth <= 0 || node.ply >= MAX_PLY {
            return self.quiescence(node, alpha, beta, Threats::Answer);
        }
        let mut moves = MoveList::default();
        generator::generate(&node.position, &mut moves);
        if let Some(score) = self.enter(node, !moves.is_empty()) {
            return score;
        }
        let key = node.key();
        let known = self.table.get(key);
        if beta - alpha == 1 {
            if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
                let score = entry.score(node.ply);
                let useless_bound = if score >= beta {
                    Bound::Upper
                } else {
                    Bound::Lower
                };
                if entry.bound != useless_bound {
                    return score;
                }
            }
            if let Some(score) = self.probcut(node, depth, beta) {
                return score;
            }
        }

        // A forced move costs no depth, so combinations are followed to their end.
        let full_depth = depth + i32::from(moves.len() == 1);
        let mut order = self
            .history
            .order(&moves, known.map(|entry| entry.best.into()));
        let mut best = -INFINITE;
        let mut best_index = 0;
        let mut bound = Bound::Upper;
        self.earlier.push(node.position);
        for tried in 0..moves.len() {
            let index = order.pick(tried);
            let score = self.search_move(node, moves[index], tried, full_depth, alpha, beta);
            if score > best {
                best = score;
                best_index = if score > alpha || tried == 0 {
                    index
                } else {
                    best_index
                };
            }
            if score > alpha {
                alpha = score;
                bound = Bound::Exact;
            }
            if score >= beta {
                bound = Bound::Lower;
                self.history.reward_cutoff(&moves, &order, tried);
                break;
            }
        }
        self.earlier.pop();
        if !self.stopped {
            self.table
                .put(key, node.ply, depth, best, bound, best_index);
        }
        best
    }

    /// Counts a node, and returns its score if the game or the search ends there.
    #[inline]
    fn enter(&mut self, node: &Node, has_move: bool) -> Option<i32> {
        self.nodes += 1;
        let is_out_of_time = || {
            self.nodes.is_multiple_of(NODES_BETWEEN_TIME_CHECKS)
                && self
                    .deadline
                    .is_some_and(|deadline| Instant::now() >= deadline)
        };
        self.stopped |= self.may_stop && (self.nodes >= self.limits.nodes || is_out_of_time());
        if !has_move {
            return Some(node.ply as i32 - Score::WIN);
        }
        let is_drawn = || node.plies_left() == 0 || self.repeats(&node.position);
        (self.stopped || is_drawn()).then_some(0)
    }

    #[inline]
    fn repeats(&self, position: &Position) -> bool {
        let men = |position: &Position| (position.own | position.enemy) & !position.kings;
        let can_repeat =
            position.own & position.kings != 0 && position.rules.0.repetitions.is_some();
        let mut since_men_moved = self
            .earlier
            .iter()
            .rev()
            .take_while(|earlier| men(earlier) == men(position));
        can_repeat && since_men_moved.any(|earlier| earlier == position)
    }

    /// Trusts a shallow search that clears `beta` by a wide margin.
    fn probcut(&mut self, node: &Node, depth: i32, beta: i32) -> Option<i32> {
        let applies = depth >= PROBCUT_MIN_DEPTH && beta.abs() < PROBCUT_MAX_BETA;
        if self.pruning == Pruning::Off || !applies {
            return None;
        }
        let margin = PROBCUT_BASE_MARGIN + PROBCUT_MARGIN_PER_PLY * depth;
        let score = self.search(
            node,
            depth * PROBCUT_DEPTH_PERCENT / 100,
            beta + margin - 1,
            beta + margin,
        );
        (score >= beta + margin).then_some(if score >= Score::SURE_WIN {
            score
        } else {
            score - margin
        })
    }

    /// Plays out the captures, and once answers a threat, before the position is evaluated.
    fn quiescence(&mut self, node: &Node, mut alpha: i32, beta: i32, threats: Threats) -> i32 {
        let position = &node.position;
        let must_capture = generator::capturers(position) != 0;
        if let Some(score) = self.enter(node, must_capture || generator::can_step(position)) {
            return score;
        }
        let must_search =
            must_capture || threats == Threats::Answer && features::is_threatened(position);
        if node.ply >= MAX_PLY || !must_search {
            return self.evaluator.evaluate(position) * (node.plies_left() + FADING_FLOOR)
                / (FADING_PLIES + FADING_FLOOR);
        }
        let mut moves = MoveList::default();
        generator::generate(position, &mut moves);
        let threats = if must_capture {
            threats
        } else {
            Threats::Ignore
        };
        let mut best = -INFINITE;
        for &legal in moves.iter() {
            best = best.max(-self.quiescence(&node.after(legal), -beta, -alpha, threats));
            alpha = alpha.max(best);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The best line, read from the transposition table.
    fn principal_variation(&self, root: Node, best: Move) -> Vec<Move> {
        let mut line = vec![best];
        let mut node = root.after(best);
        while line.len() < MAX_PRINCIPAL_VARIATION {
            let moves = node.position.legal_moves();
            let known = self
                .table
                .get(node.key())
                .map(|entry| usize::from(entry.best));
            let Some(&next) = known
                .or((moves.len() == 1).then_some(0))
                .and_then(|index| moves.get(index))
            else {
                break;
            };
            line.push(next);
            node = node.after(next);
        }
        line
    }
}
