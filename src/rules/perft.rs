//! Counting the move tree, which checks and times the generator.

use super::{generator, moves::MoveList, position::Position};

/// The number of positions exactly `depth` plies ahead. Draw rules play no part.
///
/// ```
/// use damas::rules::{Position, Rules, perft};
///
/// assert_eq!(perft(&Position::start(Rules::DAMAS), 3), 302);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => generator::count(position) as u64,
        _ => {
            let mut moves = MoveList::default();
            generator::generate(position, &mut moves);
            let next = moves.iter().map(|&legal| position.after(legal));
            if depth == 2 {
                next.map(|position| generator::count(&position) as u64)
                    .sum()
            } else {
                next.map(|position| perft(&position, depth - 1)).sum()
            }
        }
    }
}
