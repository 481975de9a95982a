//! What a line of play wins, in the terms that a player would use.

use super::features;
use crate::rules::{Move, Position, Squares, generator, spec::Goal};

/// A gain more than this many plies away is not given as the reason for a move.
const REASON_PLIES: usize = 7;

/// What a line has won by a point at which no capture is pending, for the side that made its first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    /// The plies up to that point.
    pub plies: usize,
    /// The pieces that it has captured.
    pub taken: u32,
    /// The pieces that it has lost.
    pub lost: u32,
    /// The kings that it has captured, minus those it has lost. One crowned within the line counts as a man.
    pub kings: i32,
    /// The net gain, counted in men.
    pub balance: i32,
}

impl Exchange {
    /// The net gain in pieces.
    pub const fn pieces(self) -> i32 {
        self.taken.cast_signed() - self.lost.cast_signed()
    }
}

/// Whether winning pieces and making kings are reasons for a move, which in antidraughts they are not.
pub fn material_matters(position: &Position) -> bool {
    position.rules.0.goal != Goal::NoMove
}

/// Each point in `line` at which a run of captures is over.
pub fn exchanges(start: Position, line: &[Move]) -> Vec<Exchange> {
    let mut position = start;
    let mut so_far = Exchange::default();
    let mut found = Vec::new();
    let mut old_kings = start.kings;
    let crown_in_men = if start.rules.has_flying_kings() { 2 } else { 1 };
    for &played in line {
        let pieces = played.captured().len() as u32;
        let kings = Squares(played.captured & old_kings).len() as i32;
        old_kings &= !played.captured;
        if old_kings & played.from.bit() != 0 {
            old_kings = old_kings & !played.from.bit() | played.to.bit();
        }
        if position.turn() == start.turn() {
            so_far.taken += pieces;
            so_far.kings += kings;
        } else {
            so_far.lost += pieces;
            so_far.kings -= kings;
        }
        so_far.plies += 1;
        so_far.balance = so_far.pieces() + crown_in_men * so_far.kings;
        position = position.after(played);
        let goes_on = generator::must_capture(&position)
            || line.get(so_far.plies).is_some_and(|next| next.is_capture());
        if played.is_capture() && !goes_on {
            found.push(so_far);
        }
    }
    found
}

/// A concrete reason for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    OnlyMove,
    WinsPieces {
        taken: u32,
        lost: u32,
    },
    Crowns,
    /// It moves out of a threatened capture, or blocks it.
    Saves,
}

/// Why the first move of the engine's `line` is good, if that can be said concretely.
pub fn point_of(start: Position, line: &[Move]) -> Option<Point> {
    let first = *line.first()?;
    if !material_matters(&start) {
        return (generator::count(&start) == 1).then_some(Point::OnlyMove);
    }
    let exchanges = exchanges(start, line);
    let gain = exchanges
        .first()
        .filter(|gain| gain.plies <= REASON_PLIES && gain.pieces() > 0);
    // A piece that the line soon gives back is not won.
    let is_kept = exchanges.iter().take(2).all(|later| later.balance > 0);
    let is_threatened = || features::is_threatened(&start);
    match gain {
        _ if first.crowns() && !first.is_capture() => Some(Point::Crowns),
        Some(&Exchange { taken, lost, .. }) if is_kept => Some(Point::WinsPieces { taken, lost }),
        _ if generator::count(&start) == 1 => Some(Point::OnlyMove),
        _ if first.crowns() => Some(Point::Crowns),
        _ if !first.is_capture()
            && is_threatened()
            && generator::capturers(&start.after(first)) == 0 =>
        {
            Some(Point::Saves)
        }
        _ => None,
    }
}
