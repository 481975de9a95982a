//! Separate copies of the move generator for some rule sets, with their spec as a constant.
//!
//! A function takes a `const SET: usize`, starts with [`Position::specialised`], and is called
//! through [`for_rule_set`]. The compiler can then remove the branches on the spec.

use super::{position::Position, sets::Rules};

/// The house rules and the most played of the others. `SET` is an index into
/// this list. Any larger `SET` selects the general code, which reads the spec at run time.
pub(crate) const SPECIALISED: [Rules; 8] = [
    Rules::DAMAS,
    Rules::BRAZILIAN,
    Rules::INTERNATIONAL,
    Rules::ENGLISH,
    Rules::DAMAS_10,
    Rules::DAMAS_10_SHORT,
    Rules::DAMAS_SHORT,
    Rules::RUSSIAN,
];

impl Position {
    /// The same position with its rules as a compile-time constant. `SET` must match its rules.
    #[inline(always)]
    pub(crate) fn specialised<const SET: usize>(&self) -> Self {
        if SET < SPECIALISED.len() {
            Self {
                rules: SPECIALISED[SET],
                streaks: Default::default(),
                ..*self
            }
        } else {
            *self
        }
    }
}

/// Calls a function with the `SET` for `$rules`.
macro_rules! for_rule_set {
    ($rules:expr, $function:ident($($argument:expr),*)) => {
        match $crate::rules::specialised::SPECIALISED.iter().position(|&rules| rules == $rules) {
            Some(0) => $function::<0>($($argument),*),
            Some(1) => $function::<1>($($argument),*),
            Some(2) => $function::<2>($($argument),*),
            Some(3) => $function::<3>($($argument),*),
            Some(4) => $function::<4>($($argument),*),
            Some(5) => $function::<5>($($argument),*),
            Some(6) => $function::<6>($($argument),*),
            Some(7) => $function::<7>($($argument),*),
            _ => $function::<{ usize::MAX }>($($argument),*),
        }
    };
}

pub(crate) use for_rule_set;
