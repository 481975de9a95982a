//! The runs of `cargo test`, and the long one.

use super::run::run;

const STEPS: usize = 2_000;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap())
}

/// `DAMAS_SIM_SEED` is the first seed, and `DAMAS_SIM_RUNS` says how many are run.
#[test]
fn no_invariant_breaks() {
    let first = setting("DAMAS_SIM_SEED");
    let runs = setting("DAMAS_SIM_RUNS").unwrap_or(if first.is_some() { 1 } else { 6 });
    let first = first.unwrap_or(1);
    let mut failures = 0;
    for seed in first..first + runs {
        match run(seed, STEPS) {
            Ok(report) => println!("seed {seed}: {}", report.summary),
            Err(story) => {
                failures += 1;
                println!("{story}");
            }
        }
    }
    assert_eq!(failures, 0);
}

#[test]
fn a_seed_replays_its_run() {
    let [first, second] = [(); 2].map(|()| run(100, STEPS / 4).unwrap().story);
    assert!(first.len() > STEPS / 10);
    assert_eq!(first.iter().zip(&second).find(|(a, b)| a != b), None);
}
