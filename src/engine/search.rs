//! Iterative deepening over a principal-variation search.

use std::time::Instant;

use smallvec::SmallVec;

use super::{
    Analysis, Limits, Score,
    evaluation::Evaluator,
    features,
    transposition::{self, Bound, TranspositionTable},
};
use crate::rules::{Game, Move, MoveList, Position, draws::Counters, generator};

const MAX_DEPTH: i32 = 90;
const MAX_PLY: usize = 128;
const INFINITE: i32 = Score::WIN + 1;
/// A lead fades over the last plies of a draw count, which makes the leader press on.
const FADING_PLIES: i32 = 24;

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
        Self { position, counters: self.counters.after(&self.position, legal, &position), ply: self.ply + 1 }
    }

    /// The plies before a draw count runs out, up to [`FADING_PLIES`].
    #[inline]
    fn plies_left(&self) -> i32 {
        if self.position.kings == 0 {
            return FADING_PLIES;
        }
        self.counters.running(&self.position).fold(FADING_PLIES, |least, count| least.min(count.plies_left() as i32))
    }

    fn key(&self) -> u64 {
        transposition::key(&self.position, self.plies_left() as u64)
    }
}

pub(super) struct Search<'a> {
    table: &'a mut TranspositionTable,
    evaluator: Evaluator<'a>,
    limits: Limits,
    prunes: bool,
    deadline: Option<Instant>,
    nodes: u64,
    may_stop: bool,
    stopped: bool,
    /// The positions before the current one, kept where repetition draws.
    earlier: Vec<Position>,
    /// How often each move, by its two ends, has turned out best.
    history: [[i16; 64]; 64],
}

impl<'a> Search<'a> {
    pub fn new(table: &'a mut TranspositionTable, evaluator: Evaluator<'a>, limits: Limits, prunes: bool) -> Self {
        table.start(limits.nodes);
        Self {
            table,
            evaluator,
            limits,
            prunes,
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            nodes: 0,
            may_stop: false,
            stopped: false,
            earlier: Vec::new(),
            history: [[0; 64]; 64],
        }
    }

    pub fn run(mut self, game: &Game, mut report: impl FnMut(&Analysis)) -> Option<Analysis> {
        let root = Node { position: *game.position(), counters: game.counters(), ply: 0 };
        let mut moves = root.position.legal_moves().to_vec();
        moves.retain(|&legal| Some(legal) != self.limits.excluded);
        let mut analysis = Analysis { line: vec![*moves.first()?], score: Score(0), depth: 0, nodes: 0 };
        let last_depth = if moves.len() == 1 && self.limits.hurries_when_forced { 2 } else { MAX_DEPTH };
        self.earlier = game.positions().to_vec();
        for depth in 1..=last_depth {
            self.may_stop = depth > 1;
            let Some(score) = self.search_root(&root, &mut moves, depth) else { break };
            analysis = Analysis {
                line: self.line(root, moves[0]),
                score: Score(score),
                depth: depth as u32,
                nodes: self.nodes,
            };
            report(&analysis);
            let is_proven = analysis.score.plies_to_end().is_some_and(|plies| plies + 4 <= analysis.depth);
            if self.stopped || is_proven {
                break;
            }
        }
        Some(Analysis { nodes: self.nodes, ..analysis })
    }

    /// Puts the best move first and returns its score, unless stopped before any was searched.
    fn search_root(&mut self, root: &Node, moves: &mut [Move], depth: i32) -> Option<i32> {
        let mut best = None;
        for index in 0..moves.len() {
            let score = self.search_move(root, moves[index], index, depth, best.unwrap_or(-INFINITE), INFINITE);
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
    fn search_move(&mut self, node: &Node, legal: Move, tried: usize, depth: i32, alpha: i32, beta: i32) -> i32 {
        let child = node.after(legal);
        if tried > 0 {
            let is_main_line = beta - alpha > 1;
            let is_late = tried >= if is_main_line { 3 } else { 1 };
            let is_reduced = self.prunes && depth >= 3 && is_late && !legal.is_capture() && !legal.crowns;
            let reduction = i32::from(is_reduced) + i32::from(is_reduced && !is_main_line && tried >= 4);
            let score = -self.search(&child, depth - 1 - reduction, -alpha - 1, -alpha);
            if score <= alpha || !is_main_line && !is_reduced {
                return score;
            }
        }
        -self.search(&child, depth - 1, -beta, -alpha)
    }

    fn search(&mut self, node: &Node, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if depth <= 0 || node.ply >= MAX_PLY {
            return self.quiescence(node, alpha, beta, true);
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
                if entry.bound != if score >= beta { Bound::Upper } else { Bound::Lower } {
                    return score;
                }
            }
            if let Some(score) = self.probcut(node, depth, beta) {
                return score;
            }
        }

        // A forced move costs no depth, so combinations are followed to their end.
        let full_depth = depth + i32::from(moves.len() == 1);
        let mut order = self.order(&moves, known.map(|entry| entry.best.into()));
        let (mut best, mut best_index, mut bound) = (-INFINITE, 0, Bound::Upper);
        self.earlier.push(node.position);
        for tried in 0..order.len() {
            let index = pick(&mut order, tried);
            let score = self.search_move(node, moves[index], tried, full_depth, alpha, beta);
            if score > best {
                best = score;
                best_index = if score > alpha || tried == 0 { index } else { best_index };
            }
            if score > alpha {
                (alpha, bound) = (score, Bound::Exact);
            }
            if score >= beta {
                bound = Bound::Lower;
                self.update_history(&moves, &order[..=tried]);
                break;
            }
        }
        self.earlier.pop();
        if !self.stopped {
            self.table.put(key, node.ply, depth, best, bound, best_index);
        }
        best
    }

    /// Counts a node, and returns its score if the game or the search ends there.
    #[inline]
    fn enter(&mut self, node: &Node, has_move: bool) -> Option<i32> {
        self.nodes += 1;
        let is_late =
            || self.nodes.is_multiple_of(512) && self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.stopped |= self.may_stop && (self.nodes >= self.limits.nodes || is_late());
        if !has_move {
            return Some(node.ply as i32 - Score::WIN);
        }
        (self.stopped || node.plies_left() == 0 || self.repeats(&node.position)).then_some(0)
    }

    #[inline]
    fn repeats(&self, position: &Position) -> bool {
        let men = |position: &Position| (position.own | position.enemy) & !position.kings;
        position.own & position.kings != 0
            && position.rules.0.repetitions.is_some()
            && self
                .earlier
                .iter()
                .rev()
                .take_while(|earlier| men(earlier) == men(position))
                .any(|earlier| earlier == position)
    }

    /// Trusts a shallow search that clears `beta` by a wide margin.
    fn probcut(&mut self, node: &Node, depth: i32, beta: i32) -> Option<i32> {
        if !self.prunes || depth < 3 || beta.abs() >= Score::SURE_WIN - 1_000 {
            return None;
        }
        let margin = 20 + 10 * depth;
        let score = self.search(node, depth * 2 / 5, beta + margin - 1, beta + margin);
        (score >= beta + margin).then_some(if score >= Score::SURE_WIN { score } else { score - margin })
    }

    /// Plays out the captures, and once answers a threat, before the position is evaluated.
    fn quiescence(&mut self, node: &Node, mut alpha: i32, beta: i32, answers_threats: bool) -> i32 {
        let position = &node.position;
        let must_capture = generator::capturers(position) != 0;
        if let Some(score) = self.enter(node, must_capture || generator::can_step(position)) {
            return score;
        }
        if node.ply >= MAX_PLY || !(must_capture || answers_threats && features::is_threatened(position)) {
            return self.evaluator.evaluate(position) * (node.plies_left() + 8) / (FADING_PLIES + 8);
        }
        let mut moves = MoveList::default();
        generator::generate(position, &mut moves);
        let mut best = -INFINITE;
        for &legal in moves.iter() {
            best = best.max(-self.quiescence(&node.after(legal), -beta, -alpha, answers_threats && must_capture));
            alpha = alpha.max(best);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Each move's promise in the high half of a number, and its index in the low half.
    #[inline]
    fn order(&self, moves: &[Move], known_best: Option<usize>) -> SmallVec<[i32; 64]> {
        let promise = |index: usize, legal: Move| match legal.is_capture() {
            _ if Some(index) == known_best => i32::from(i16::MAX),
            true => legal.captured.count_ones() as i32,
            false => i32::from(self.history[legal.from.index()][legal.to.index()]),
        };
        moves.iter().enumerate().map(|(index, &legal)| promise(index, legal) << 16 | index as i32 & 0xffff).collect()
    }

    /// Rewards the last move tried, which cut the search off, at the cost of those before it.
    fn update_history(&mut self, moves: &[Move], tried: &[i32]) {
        for (place, entry) in tried.iter().enumerate() {
            let legal = moves[(entry & 0xffff) as usize];
            let history = &mut self.history[legal.from.index()][legal.to.index()];
            let target = if place + 1 == tried.len() { 8_000 } else { -8_000 };
            *history += (target - *history) / 32;
        }
    }

    /// The main line, read from the table.
    fn line(&self, root: Node, best: Move) -> Vec<Move> {
        let (mut line, mut node) = (vec![best], root.after(best));
        while line.len() < 24 {
            let moves = node.position.legal_moves();
            let known = self.table.get(node.key()).map(|entry| usize::from(entry.best));
            let Some(&next) = known.or((moves.len() == 1).then_some(0)).and_then(|index| moves.get(index)) else {
                break;
            };
            line.push(next);
            node = node.after(next);
        }
        line
    }
}

/// Brings the most promising untried move to `place`, and returns its index.
#[inline]
fn pick(order: &mut [i32], place: usize) -> usize {
    let best = (place..order.len()).max_by_key(|&other| order[other]).unwrap_or(place);
    order.swap(place, best);
    (order[place] & 0xffff) as usize
}
