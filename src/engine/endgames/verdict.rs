//! The exact result of a game that has reached the tables, and the moves that keep it.

use super::{
    proof::{Budget, Proof},
    retrograde::Distances,
};
use crate::{
    engine::{
        analysis::{Analysis, Score},
        node::Node,
    },
    rules::{Color, Game, Move},
};

/// Longer than any win in the tables.
const ANY_LENGTH: u8 = 250;
const MAX_LINE: usize = 24;

pub(crate) enum Verdict {
    /// With the quickest win against the longest defence.
    Decided(Analysis),
    /// With every move that keeps the draw.
    Drawn(Vec<Move>),
}

/// `None` if the position is not in the tables, or its proof is too much work.
pub(super) fn find(
    distances: &Distances,
    game: &Game,
    moves: &[Move],
    is_spent: Budget,
) -> Option<Verdict> {
    distances.score(game.position())?;
    let mut proof = Proof::new(distances, game, is_spent);
    let root = Node::root(game);
    let mover = root.position.turn;
    let mut not_losing = Vec::new();
    for &legal in moves {
        if !proof.wins_within(&root.after(legal), !mover, ANY_LENGTH)? {
            not_losing.push(legal);
        }
    }
    let winner = if not_losing.is_empty() { !mover } else { mover };
    let Some((first, plies)) = best_move(&mut proof, &root, moves, winner)? else {
        return Some(Verdict::Drawn(not_losing));
    };
    let mut line = vec![first];
    let mut node = root.after(first);
    while line.len() < MAX_LINE
        && let Some(Some((next, _))) =
            best_move(&mut proof, &node, &node.position.legal_moves(), winner)
    {
        line.push(next);
        node = node.after(next);
    }
    let win = Score(Score::WIN - i32::from(plies));
    Some(Verdict::Decided(Analysis {
        line,
        score: if winner == mover { win } else { -win },
        depth: plies.into(),
        nodes: 0,
        is_exact: true,
    }))
}

/// The quickest win if `winner` is to move, else the longest defence, with the plies to the end.
/// `Some(None)` if no move leads to a win for `winner`, and `None` if the proof gave up.
fn best_move(
    proof: &mut Proof,
    node: &Node,
    moves: &[Move],
    winner: Color,
) -> Option<Option<(Move, u8)>> {
    let is_winners_turn = node.position.turn == winner;
    let mut moves = moves.to_vec();
    moves.sort_by_cached_key(|&legal| proof.distance(&node.position.after(legal), winner));
    let mut best: Option<(Move, u8)> = None;
    for legal in moves {
        let child = node.after(legal);
        let limit = match best {
            Some((_, 1)) if is_winners_turn => break,
            Some((_, plies)) if is_winners_turn => plies - 2,
            _ => ANY_LENGTH,
        };
        if let Some(plies) = shortest_win(proof, &child, winner, limit)?
            && (is_winners_turn || best.is_none_or(|(_, longest)| plies >= longest))
        {
            best = Some((legal, plies + 1));
        }
    }
    Some(best)
}

fn shortest_win(proof: &mut Proof, node: &Node, winner: Color, limit: u8) -> Option<Option<u8>> {
    let Some(distance) = proof.distance(&node.position, winner) else {
        return Some(None);
    };
    for plies in (distance as u8..=limit).step_by(2) {
        if proof.wins_within(node, winner, plies)? {
            return Some(Some(plies));
        }
        if !proof.wins_within(node, winner, limit)? {
            break;
        }
    }
    Some(None)
}
