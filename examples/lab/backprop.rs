//! The network in floating point, and its gradients.

use damas::{
    engine::{
        features,
        network::{
            self, BIASES, FILE_SCALE, FIRST, FIRST_BIASES, HEAD, HEADS_START, OUTPUT_WEIGHTS,
            PARAMETERS, SECOND, SECOND_BIASES, SECOND_WEIGHTS, WIDTH,
        },
    },
    rules::Position,
};
use fastrand::Rng;
use smallvec::SmallVec;

use crate::{
    adam::Adam,
    floats::{Aligned, add, dot},
    samples::Sample,
};

const BATCH: usize = 1024;
const HALF: usize = WIDTH / 2;

pub struct Trainer {
    weights: Aligned,
    gradients: Aligned,
    adam: Adam,
}

/// What each layer made of one position.
struct Pass {
    inputs: SmallVec<[[usize; 2]; 64]>,
    /// Where its head's parameters start.
    head: usize,
    active: [f32; 2 * WIDTH],
    first: [f32; FIRST],
    second: [f32; SECOND],
    expectation: f32,
}

impl Trainer {
    /// Every head starts out alike, so that all of them ask the same of the shared layer.
    pub fn new(rng: &mut Rng) -> Self {
        let mut random = |spread: f32| spread * (2.0 * rng.f32() - 1.0);
        let mut weights: Vec<f32> = (0..BIASES).map(|_| random(0.08)).collect();
        weights.resize(HEADS_START, 0.3);
        let head: Vec<f32> = (0..HEAD)
            .map(|index| random(if index < SECOND_WEIGHTS { 0.1 } else { 0.3 }))
            .collect();
        weights.extend(head.repeat(network::HEADS));
        Self::with_weights(&weights)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(Self::with_weights(&network::read_weights(bytes)?))
    }

    fn with_weights(weights: &[f32]) -> Self {
        Self {
            weights: Aligned::new(weights),
            gradients: Aligned::new(&vec![0.0; PARAMETERS]),
            adam: Adam::new(PARAMETERS),
        }
    }

    /// Learns from `count` random samples, at a rate that falls to nothing.
    pub fn fit(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut Rng) {
        let batches = count / BATCH;
        for done in 0..batches {
            let batch: Vec<Sample> = (0..BATCH)
                .map(|_| samples[rng.usize(..samples.len())])
                .collect();
            batch.iter().for_each(|sample| self.add_gradients(sample));
            let rate = rate * (1.0 - done as f32 / batches as f32);
            self.adam.step(&mut self.weights, &mut self.gradients, rate);
        }
    }

    /// The mean squared error.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let miss =
            |sample: &Sample| f64::from(self.forward(&sample.position).expectation - sample.target);
        samples
            .iter()
            .map(|sample| miss(sample).powi(2))
            .sum::<f64>()
            / samples.len() as f64
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights
            .iter()
            .flat_map(|weight| ((weight * FILE_SCALE).round() as i16).to_le_bytes())
            .collect()
    }

    fn forward(&self, position: &Position) -> Pass {
        let mut inputs: SmallVec<[[usize; 2]; 64]> = SmallVec::new();
        network::visit(position, |both| inputs.push(both));
        let mut active = [0.0; 2 * WIDTH];
        // Half a row at a time, which fits the registers.
        for (part, active) in active.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            let weights = &self.weights[part % 2 * HALF..];
            let mut sums = *row::<HALF>(weights, BIASES);
            for both in &inputs {
                add(&mut sums, 1.0, row::<HALF>(weights, both[part / 2] * WIDTH));
            }
            for (active, sum) in active.iter_mut().zip(sums) {
                *active = sum.clamp(0.0, 1.0);
            }
        }
        let head = HEADS_START + network::head(position) * HEAD;
        let weights = &self.weights[head..];
        let first: [f32; FIRST] = std::array::from_fn(|unit| {
            dot(&active, row(weights, unit * 2 * WIDTH)) + weights[FIRST_BIASES + unit]
        });
        let mut second = *row::<SECOND>(weights, SECOND_BIASES);
        for (unit, &value) in first.iter().enumerate() {
            add(
                &mut second,
                value,
                row::<SECOND>(weights, outgoing(unit, value)),
            );
        }
        let second = second.map(|sum| sum.max(0.0));
        let points = features::POINTS_PER_LOGIT * dot(&second, row(weights, OUTPUT_WEIGHTS));
        let expectation = features::expectation(features::material(position) as f32 + points);
        Pass {
            inputs,
            head,
            active,
            first,
            second,
            expectation,
        }
    }

    /// The loss is the cross-entropy, whose gradient at the output is the plain difference.
    fn add_gradients(&mut self, sample: &Sample) {
        let Pass {
            inputs,
            head,
            active,
            first,
            second,
            expectation,
        } = self.forward(&sample.position);
        let miss = expectation - sample.target;
        let weights = &self.weights[head..];
        let gradients = &mut self.gradients[head..];
        add(&mut gradients[OUTPUT_WEIGHTS..], miss, &second);
        let output = row::<SECOND>(weights, OUTPUT_WEIGHTS);
        let at_second: [f32; SECOND] = std::array::from_fn(|unit| {
            if second[unit] > 0.0 {
                miss * output[unit]
            } else {
                0.0
            }
        });
        add(&mut gradients[SECOND_BIASES..], 1.0, &at_second);

        let mut at_first = [0.0; FIRST];
        for (unit, &value) in first.iter().enumerate() {
            add(&mut gradients[outgoing(unit, value)..], value, &at_second);
            at_first[unit] = dot(&at_second, row(weights, outgoing(unit, value)));
        }
        add(&mut gradients[FIRST_BIASES..], 1.0, &at_first);

        for (part, &active) in active.as_chunks::<HALF>().0.iter().enumerate() {
            let mut at_active = [0.0; HALF];
            for (unit, &amount) in at_first.iter().enumerate() {
                let start = head + unit * 2 * WIDTH + part * HALF;
                add(&mut self.gradients[start..], amount, &active);
                add(&mut at_active, amount, row::<HALF>(&self.weights, start));
            }
            for (gradient, value) in at_active.iter_mut().zip(active) {
                let is_clipped = (value <= 0.0) | (value >= 1.0);
                *gradient = if is_clipped { 0.0 } else { *gradient };
            }
            let gradients = &mut self.gradients[part % 2 * HALF..];
            add(&mut gradients[BIASES..], 1.0, &at_active);
            for both in &inputs {
                add(&mut gradients[both[part / 2] * WIDTH..], 1.0, &at_active);
            }
        }
    }
}

/// Where the weights start that lead on from a unit of a head's first layer.
fn outgoing(unit: usize, value: f32) -> usize {
    SECOND_WEIGHTS + (2 * unit + usize::from(value < 0.0)) * SECOND
}

fn row<const N: usize>(weights: &[f32], start: usize) -> &[f32; N] {
    &weights[start..].as_chunks().0[0]
}
