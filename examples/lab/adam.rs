//! The Adam optimiser, with weight decay.

use damas::engine::network::MAX_WEIGHT;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.01;
/// Keeps the averages of an unused weight clear of subnormal numbers, which are very slow.
const FLOOR: f32 = 1e-12;

pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(parameters: usize) -> Self {
        Self {
            means: vec![0.0; parameters],
            squares: vec![0.0; parameters],
            steps: 0,
        }
    }

    /// Moves the weights against the gradients, and clears those.
    pub fn step(&mut self, weights: &mut [f32], gradients: &mut [f32], rate: f32) {
        self.steps += 1;
        let correction = (1.0 - SQUARE_DECAY.powi(self.steps.min(20_000))).sqrt();
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(averages)
        {
            let gradient = std::mem::take(gradient) + FLOOR;
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * gradient;
            *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * gradient * gradient;
            let change = correction * *mean / (square.sqrt() + 1e-4) + WEIGHT_DECAY * *weight;
            let moved = (*weight - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            *weight = if moved.abs() < FLOOR { 0.0 } else { moved };
        }
    }
}
