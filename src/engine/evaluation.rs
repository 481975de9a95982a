//! The worth of a quiet position.

use std::sync::Arc;

use super::{features, transposition};
use crate::rules::{Position, Rules};

/// In the order of [`Rules::ALL`].
const FILES: [(&str, &[u8]); Rules::ALL.len()] = by_rule_set!(include_bytes, "weights", "bin");
static TRAINED: [(&str, &[u8]); Rules::ALL.len()] = FILES;

// A file that is empty or cut short would make a weaker engine and no error, so it stops the build.
const _: () = {
    let mut index = 0;
    while index < FILES.len() {
        assert!(
            FILES[index].1.len() == 2 * features::count(Rules::ALL[index]),
            "a file in assets/weights has the wrong size"
        );
        index += 1;
    }
};

pub(super) enum Weights {
    Trained,
    Material,
    Given(Arc<[u8]>),
}

pub(super) struct Evaluator<'a> {
    /// Empty when only material counts.
    weights: &'a [[u8; 2]],
    noise: i32,
    seed: u64,
}

impl<'a> Evaluator<'a> {
    pub fn new(rules: Rules, weights: &'a Weights) -> Self {
        let bytes: &[u8] = match weights {
            Weights::Trained => TRAINED
                .iter()
                .find(|(name, _)| *name == rules.name())
                .map_or(&[], |(_, bytes)| bytes),
            Weights::Material => &[],
            Weights::Given(weights) => weights,
        };
        Self {
            weights: bytes.as_chunks().0,
            noise: 0,
            seed: 0,
        }
    }

    /// Misjudges each position by up to `noise` points, always in the same way for one `seed`.
    pub fn with_noise(self, noise: i32, seed: u64) -> Self {
        Self {
            noise,
            seed,
            ..self
        }
    }

    #[inline]
    pub fn evaluate(&self, position: &Position) -> i32 {
        let mut points = features::material(position);
        if !self.weights.is_empty() {
            let mut full = 0;
            let mut empty = 0;
            features::visit(position, |index, amount| {
                let [when_full, when_empty] = self.weights[index];
                full += i32::from(when_full.cast_signed()) * amount;
                empty += i32::from(when_empty.cast_signed()) * amount;
            });
            let phase = features::phase(position);
            points += (full * phase + empty * (features::FULL - phase)) / features::FULL;
        }
        if self.noise > 0 {
            points += (transposition::key(position, self.seed) >> 40) as i32 % (2 * self.noise + 1)
                - self.noise;
        }
        points
    }
}
