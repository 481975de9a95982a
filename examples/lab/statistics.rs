//! What the scores of a match say. The two games of an opening count as one sample.

/// The log-likelihood ratio at which a sequential test stops, with a 5% chance of either error.
pub const DECISIVE: f64 = 2.94;
/// With fewer samples, their variance is not yet known.
const MIN_SAMPLES: usize = 30;
/// Two sides that play alike have no variance, and their test must still end.
const MIN_VARIANCE: f64 = 0.001;

/// The mean and its 95% margin.
pub fn interval(samples: &[f64]) -> (f64, f64) {
    let (mean, variance) = moments(samples);
    (mean, 1.96 * (variance / samples.len() as f64).sqrt())
}

/// How much likelier a gain of `elo` is than none, as a logarithm, by the normal approximation.
pub fn log_likelihood_ratio(samples: &[f64], elo: f64) -> f64 {
    let (mean, variance) = moments(samples);
    if samples.len() < MIN_SAMPLES {
        return 0.0;
    }
    let better = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    samples.len() as f64 * (better - 0.5) * (2.0 * mean - 0.5 - better)
        / (2.0 * variance.max(MIN_VARIANCE))
}

fn moments(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, squares / (count - 1.0).max(1.0))
}
