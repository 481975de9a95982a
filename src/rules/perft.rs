//! Counting the move tree, which checks and times the generator.

use super::{cpu, generator, position::Position, specialised::for_rule_set};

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
        _ => for_rule_set!(position.rules, count_leaves(position, depth)),
    }
}

/// `depth` is at least two.
#[inline(always)]
fn count_leaves<const SET: usize>(position: &Position, depth: u8) -> u64 {
    cpu::accelerated(
        #[inline(always)]
        || {
            let position = position.specialised::<SET>();
            let mut total = 0;
            if depth == 2 {
                generator::for_each(
                    &position,
                    #[inline(always)]
                    |legal| total += generator::count(&position.after(legal)) as u64,
                );
            } else {
                generator::for_each(
                    &position,
                    #[inline(always)]
                    |legal| total += count_leaves::<SET>(&position.after(legal), depth - 1),
                );
            }
            total
        },
    )
}
