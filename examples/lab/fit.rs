//! Logistic regression of the weights, by AdaGrad.

use damas::{
    engine::features,
    rules::{Position, Rules},
};

use crate::samples::Sample;

/// The first step of a weight, in points.
const STEP: f32 = 6.0;
/// Keeps the first steps of a rare pattern small.
const INERTIA: f32 = 0.3;
/// Pulls a pattern towards zero whenever it is seen.
const DECAY: f32 = 0.000_05;

pub struct Model {
    weights: Vec<[f32; 2]>,
    squared_gradients: Vec<[f32; 2]>,
}

impl Model {
    pub fn new(rules: Rules) -> Self {
        let count = features::count(rules);
        Self {
            weights: vec![[0.0; 2]; count],
            squared_gradients: vec![[INERTIA; 2]; count],
        }
    }

    pub fn learn(&mut self, sample: &Sample) {
        let miss = self.miss(sample);
        let shares = shares(&sample.position);
        features::visit(&sample.position, |index, amount| {
            let decay = if index >= features::PATTERNS {
                DECAY
            } else {
                0.0
            };
            let pairs = self.weights[index]
                .iter_mut()
                .zip(&mut self.squared_gradients[index]);
            for ((weight, squared), share) in pairs.zip(shares) {
                let gradient = share * (miss * amount as f32 + decay * *weight);
                *squared += gradient * gradient;
                *weight = (*weight - STEP * gradient / squared.sqrt()).clamp(-127.0, 127.0);
            }
        });
    }

    /// The mean squared error.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        samples
            .iter()
            .map(|sample| f64::from(self.miss(sample)).powi(2))
            .sum::<f64>()
            / samples.len() as f64
    }

    fn miss(&self, sample: &Sample) -> f32 {
        let [full, empty] = shares(&sample.position);
        let mut points = features::material(&sample.position) as f32;
        features::visit(&sample.position, |index, amount| {
            points +=
                amount as f32 * (full * self.weights[index][0] + empty * self.weights[index][1]);
        });
        features::expectation(points) - sample.target
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights
            .as_flattened()
            .iter()
            .map(|weight| (weight.round() as i8).cast_unsigned())
            .collect()
    }
}

/// How much a feature's two weights count in this position.
fn shares(position: &Position) -> [f32; 2] {
    let full = features::phase(position) as f32 / features::FULL as f32;
    [full, 1.0 - full]
}
