//! Whether a win in the tables still comes in time, given the draw counts and the repetitions so far.

use std::collections::HashMap;

use super::retrograde::Distances;
use crate::{
    engine::{node::Node, transposition},
    rules::{Color, Game, Position, counters::Counters},
};

/// A proof gives up after this many states, which take about 7 MB.
const MAX_STATES: usize = 200_000;

/// Given the number of states stored so far, says whether to give up.
pub(crate) type Budget<'a> = &'a dyn Fn(usize) -> bool;

/// Bounds on the plies that the quickest win from one state takes.
#[derive(Clone, Copy)]
struct Bounds {
    at_least: u8,
    at_most: u8,
}

pub(super) struct Proof<'a> {
    distances: &'a Distances,
    is_spent: Budget<'a>,
    /// The positions that draw if they come up once more.
    repeated: Vec<Position>,
    /// The fewest plies to the end from any position in `repeated`. A quickest win that is no
    /// longer than this cannot pass through one of them.
    nearest_repeated: u32,
    known: HashMap<(u64, Counters, Color), Bounds>,
}

impl<'a> Proof<'a> {
    pub fn new(distances: &'a Distances, game: &Game, is_spent: Budget<'a>) -> Self {
        let now = game.position();
        let men = |position: &Position| (position.own | position.enemy) & !position.kings;
        let is_reachable = |earlier: &&Position| {
            men(earlier) == men(now) && earlier.kings.count_ones() == now.kings.count_ones()
        };
        let reachable: Vec<Position> = game
            .positions()
            .iter()
            .rev()
            .take_while(is_reachable)
            .copied()
            .collect();
        let times =
            |position: &Position| reachable.iter().filter(|&other| other == position).count();
        let is_repeated = |position: &Position| {
            now.rules
                .0
                .repetitions
                .is_some_and(|limit| times(position) + 1 >= limit)
        };
        let repeated: Vec<Position> = reachable.iter().copied().filter(is_repeated).collect();
        let plies = repeated
            .iter()
            .filter_map(|position| distances.score(position)?.plies_to_end());
        Self {
            distances,
            is_spent,
            nearest_repeated: plies.min().unwrap_or(u32::MAX),
            repeated,
            known: HashMap::new(),
        }
    }

    /// The plies that `winner` needs to win if draw counts are ignored, or `None` if it has no win.
    pub fn distance(&self, position: &Position, winner: Color) -> Option<u32> {
        let score = self.distances.score(position)?;
        score
            .plies_to_end()
            .filter(|_| (score.0 > 0) == (position.turn == winner))
    }

    /// Whether `winner` can force the end within `plies`, or `None` if that is too much work.
    pub fn wins_within(&mut self, node: &Node, winner: Color, plies: u8) -> Option<bool> {
        let position = &node.position;
        let Some(distance) = self
            .distance(position, winner)
            .filter(|&distance| distance <= plies.into())
        else {
            return Some(false);
        };
        if distance > 0 && (node.is_drawn_by_count() || self.repeated.contains(position)) {
            return Some(false);
        }
        if distance
            <= node
                .counters
                .safe_plies(position)
                .min(self.nearest_repeated)
        {
            return Some(true);
        }
        let key = (transposition::key(position, 0), node.counters, winner);
        let mut bounds = self.known.get(&key).copied().unwrap_or(Bounds {
            at_least: 0,
            at_most: u8::MAX,
        });
        if plies < bounds.at_least || plies >= bounds.at_most {
            return Some(plies >= bounds.at_most);
        }
        if self.known.len() >= MAX_STATES || (self.is_spent)(self.known.len()) {
            return None;
        }
        let wins = self.wins_by_a_move(node, winner, plies)?;
        if wins {
            bounds.at_most = plies;
        } else {
            bounds.at_least = plies + 1;
        }
        self.known.insert(key, bounds);
        Some(wins)
    }

    /// On the winner's turn, one winning move proves the win. On the loser's turn, one move that
    /// escapes disproves it. The likeliest moves are tried first.
    fn wins_by_a_move(&mut self, node: &Node, winner: Color, plies: u8) -> Option<bool> {
        let is_winners_turn = node.position.turn == winner;
        let mut children: Vec<Node> = node
            .position
            .legal_moves()
            .iter()
            .map(|&legal| node.after(legal))
            .collect();
        children.sort_by_cached_key(|child| self.distances.score(&child.position));
        for child in &children {
            if self.wins_within(child, winner, plies - 1)? == is_winners_turn {
                return Some(is_winners_turn);
            }
        }
        Some(!is_winners_turn)
    }
}
