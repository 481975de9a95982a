//! Iterative deepening over a principal-variation search.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use super::{
    analysis::{Analysis, Limits, Score},
    endgames::Endgames,
    evaluation::Evaluator,
    features,
    node::Node,
    ordering::History,
    pruning::Pruning,
    transposition::{Bound, TranspositionTable},
};
use crate::rules::{Game, Move, MoveList, Position, cpu, generator, specialised::for_rule_set};

const MAX_DEPTH: u32 = 90;
const MAX_PLY: usize = 128;
const INFINITE: i32 = Score::WIN + 1;
/// A forced move is searched only this deep, when the limits say to hurry.
const FORCED_MOVE_DEPTH: u32 = 2;
/// Deepening stops this many plies past a win that it has found.
const PROOF_PLIES: u32 = 4;
const NODES_BETWEEN_TIME_CHECKS: u64 = 512;
const MAX_PRINCIPAL_VARIATION: usize = 24;
const ASPIRATION_MIN_DEPTH: i32 = 5;
/// Aspiration and ProbCut are off from this score, since near a win a margin in points means
/// nothing.
const MAX_MARGIN_SCORE: i32 = Score::SURE_WIN - 1_000;

/// Whether quiescence may still spend a ply on a quiet move, when the opponent threatens a capture.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Threats {
    Answer,
    Ignore,
}

/// What a search works with.
pub(super) struct Tools<'a> {
    pub table: &'a mut TranspositionTable,
    pub evaluator: Evaluator<'a>,
    pub pruning: Pruning,
    pub endgames: Option<&'a Endgames>,
    /// Another thread sets this to end the search.
    pub stop: &'a AtomicBool,
}

/// The best of `moves`, which are legal at the end of `game`. Each finished depth is reported.
pub(super) fn run(
    tools: Tools,
    limits: Limits,
    game: &Game,
    moves: Vec<Move>,
    report: &mut dyn FnMut(&Analysis),
) -> Option<Analysis> {
    for_rule_set!(
        game.position().rules(),
        run_for(tools, limits, game, moves, report)
    )
}

fn run_for<const SET: usize>(
    tools: Tools,
    limits: Limits,
    game: &Game,
    moves: Vec<Move>,
    report: &mut dyn FnMut(&Analysis),
) -> Option<Analysis> {
    Search::<SET>::new(tools, limits).deepen(game, moves, report)
}

struct Search<'a, const SET: usize> {
    tools: Tools<'a>,
    limits: Limits,
    deadline: Option<Instant>,
    nodes: u64,
    may_stop: bool,
    stopped: bool,
    /// The positions before the current one, to detect draws by repetition.
    earlier: Vec<Position>,
    history: History,
}

impl<'a, const SET: usize> Search<'a, SET> {
    fn new(tools: Tools<'a>, limits: Limits) -> Self {
        Self {
            tools,
            limits,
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

    fn deepen(
        mut self,
        game: &Game,
        mut moves: Vec<Move>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let root = Node::root(game);
        let mut analysis = Analysis {
            line: vec![*moves.first()?],
            score: Score(0),
            depth: 0,
            nodes: 0,
            is_exact: false,
        };
        let last_depth = if moves.len() == 1 && self.limits.hurries_when_forced {
            FORCED_MOVE_DEPTH
        } else {
            self.limits.depth.clamp(1, MAX_DEPTH)
        };
        self.earlier = game.positions().to_vec();
        for depth in 1..=last_depth {
            self.may_stop = depth > 1;
            let Some(score) = self.aspire(&root, &mut moves, depth as i32, analysis.score.0) else {
                break;
            };
            analysis = Analysis {
                line: self.principal_variation(root, moves[0]),
                score: Score(score),
                depth,
                nodes: self.nodes,
                is_exact: false,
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

    /// Searches in a window around `guess`, which widens until the score falls inside.
    fn aspire(&mut self, root: &Node, moves: &mut [Move], depth: i32, guess: i32) -> Option<i32> {
        let is_steady = depth >= ASPIRATION_MIN_DEPTH && guess.abs() < MAX_MARGIN_SCORE;
        let first_margin = if is_steady {
            self.tools.pruning.aspiration
        } else {
            2 * INFINITE
        };
        let mut below = first_margin;
        let mut above = first_margin;
        let mut at_least = None;
        loop {
            let alpha = (guess - below).max(-INFINITE);
            let beta = (guess + above).min(INFINITE);
            match self.search_root(root, moves, depth, alpha, beta) {
                score if self.stopped => return score.or(at_least),
                None => below *= 3,
                Some(score) if score >= beta => {
                    above *= 3;
                    at_least = Some(score);
                }
                score => return score,
            }
        }
    }

    /// Puts the best move first and returns its score, unless none was found to beat `alpha`.
    fn search_root(
        &mut self,
        root: &Node,
        moves: &mut [Move],
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let alpha = best.unwrap_or(alpha);
            let score = self.search_move(root, moves[index], index, depth, alpha, beta);
            if self.stopped {
                break;
            }
            if score > alpha {
                best = Some(score);
                moves[..=index].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    /// Searches the first move fully. A later one must first beat `alpha` in a cheaper search.
    #[inline(always)]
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
            let reduction = self
                .tools
                .pruning
                .reduction(legal, tried as i32, depth, beta - alpha);
            let score = -self.search(&child, depth - 1 - reduction, -alpha - 1, -alpha);
            let needs_full_search = score > alpha && (is_pv_node || reduction > 0);
            if !needs_full_search {
                return score;
            }
        }
        -self.search(&child, depth - 1, -beta, -alpha)
    }

    #[inline(always)]
    fn search(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 || node.ply >= MAX_PLY {
            let threats = if self.tools.evaluator.sees_threats() {
                Threats::Ignore
            } else {
                Threats::Answer
            };
            self.quiescence(node, alpha, beta, threats)
        } else {
            cpu::accelerated(
                #[inline(always)]
                || self.search_deeper(&node.specialised::<SET>(), depth, alpha, beta),
            )
        }
    }

    #[inline(always)]
    fn search_deeper(&mut self, node: &Node, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let key = node.key();
        let mut known = self.tools.table.get(key);
        if let Some(score) = self.enter(node, generator::capturers(&node.position)) {
            return score;
        }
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
            if known.is_none() && depth >= self.tools.pruning.probcut_ordering_depth {
                known = self.tools.table.get(key);
            }
        }

        let mut moves = MoveList::default();
        generator::generate(&node.position, &mut moves);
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
            // Once the first move has failed to cut off, all the others are likely to be searched.
            if tried == 1 && full_depth > 1 {
                for &legal in moves.iter() {
                    self.tools.table.prefetch(node.likely_key_after(legal));
                }
            }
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
            self.tools
                .table
                .put(key, node.ply, depth, best, bound, best_index);
        }
        best
    }

    /// Counts a node, and returns its score if the game or the search ends there, or the endgame tables know it.
    #[inline(always)]
    fn enter(&mut self, node: &Node, capturers: u64) -> Option<i32> {
        self.nodes += 1;
        let is_time_to_look = self.nodes.is_multiple_of(NODES_BETWEEN_TIME_CHECKS);
        let must_stop = self.nodes >= self.limits.nodes || is_time_to_look && self.is_out_of_time();
        self.stopped |= self.may_stop && must_stop;
        if !generator::has_move(&node.position, capturers) {
            return Some(Score::at_end(&node.position, node.ply).0);
        }
        if self.stopped || node.is_drawn_by_count() || self.repeats(&node.position) {
            return Some(0);
        }
        self.tools.endgames?.sure_score(node)
    }

    #[cold]
    fn is_out_of_time(&self) -> bool {
        self.tools.stop.load(Ordering::Relaxed)
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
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

    /// ProbCut: skips the full search if a shallow one beats `beta` by a wide margin.
    #[inline(always)]
    fn probcut(&mut self, node: &Node, depth: i32, beta: i32) -> Option<i32> {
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

    #[inline(always)]
    fn quiescence(&mut self, node: &Node, alpha: i32, beta: i32, threats: Threats) -> i32 {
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
        let answers_threat =
            capturers == 0 && threats == Threats::Answer && features::is_threatened(position);
        if node.ply >= MAX_PLY || capturers == 0 && !answers_threat {
            return node.faded(self.tools.evaluator.evaluate(position));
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
            best = node.faded(self.tools.evaluator.evaluate(position));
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

    /// The best line, read from the transposition table.
    fn principal_variation(&self, root: Node, best: Move) -> Vec<Move> {
        let mut line = vec![best];
        let mut node = root.after(best);
        while line.len() < MAX_PRINCIPAL_VARIATION {
            let moves = node.position.legal_moves();
            let known = self
                .tools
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
