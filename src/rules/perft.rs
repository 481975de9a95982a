//! Counting the move tree, which checks and times the generator.

use super::{cpu, generator, piece::Color, position::Position, specialised::for_rule_set};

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
            if depth > 2 {
                return sum_after(
                    position,
                    #[inline(always)]
                    |child| count_leaves::<SET>(child, depth - 1),
                );
            }
            match (position.kings, position.turn) {
                (0, Color::White) => count_replies_of_men(position, Color::White),
                (0, Color::Black) => count_replies_of_men(position, Color::Black),
                _ => sum_after(
                    position,
                    #[inline(always)]
                    |child| generator::count(child) as u64,
                ),
            }
        },
    )
}

/// The leaves two plies below a position without kings. Most of the time goes here, so the
/// compiler is told as constants whose turn it is and that there are no kings.
#[inline(always)]
fn count_replies_of_men(position: Position, turn: Color) -> u64 {
    sum_after(
        Position {
            kings: 0,
            turn,
            ..position
        },
        #[inline(always)]
        |child| match child.kings {
            0 => generator::count(&Position { kings: 0, ..*child }) as u64,
            _ => count_after_crowning(*child),
        },
    )
}

#[cold]
#[inline(never)]
fn count_after_crowning(position: Position) -> u64 {
    generator::count(&position) as u64
}

/// Adds up `count` over the positions one move ahead.
#[inline(always)]
fn sum_after(position: Position, count: impl Fn(&Position) -> u64) -> u64 {
    let mut total = 0;
    generator::for_each(
        &position,
        #[inline(always)]
        |legal| total += count(&position.after(legal)),
    );
    total
}
