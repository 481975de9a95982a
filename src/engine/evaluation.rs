//! The worth of a quiet position.

use std::sync::{Arc, OnceLock};

use super::{
    features,
    network::{self, Accumulator, Network},
    score_cache::ScoreCache,
    transposition,
};
use crate::rules::{Position, Rules, cpu};

/// In the order of [`Rules::ALL`].
const FILES: [(&str, &[u8]); Rules::ALL.len()] = by_rule_set!(include_bytes, "weights", "bin");
static TRAINED: [(&str, &[u8]); Rules::ALL.len()] = FILES;

const NETWORK_FILES: [(&str, &[u8]); 8] = by_rule_set!(include_bytes, "networks", "bin":
    "damas" "damas-short" "damas-10" "damas-10-short" "brazilian" "international" "english" "russian");
static NETWORKS: [OnceLock<Option<Network>>; NETWORK_FILES.len()] = [const { OnceLock::new() }; _];

// An empty or truncated file would silently weaken the engine, so it fails the build.
const _: () = {
    let mut index = 0;
    while index < FILES.len() {
        assert!(
            FILES[index].1.len() == 2 * features::count(Rules::ALL[index]),
            "a file in assets/weights has the wrong size"
        );
        assert!(
            index >= NETWORK_FILES.len() || NETWORK_FILES[index].1.len() == 2 * network::PARAMETERS,
            "a file in assets/networks has the wrong size"
        );
        index += 1;
    }
};

/// What an engine knows beyond counting material.
pub(super) enum Knowledge {
    /// The rule set's network, or its patterns if it has none.
    Best,
    Patterns,
    Material,
    GivenPatterns(Arc<[u8]>),
    GivenNetwork(Arc<Network>),
}

enum Judge<'a> {
    Material,
    Patterns(&'a [[u8; 2]]),
    Network(Box<Accumulator<'a>>, ScoreCache),
}

pub(super) struct Evaluator<'a> {
    judge: Judge<'a>,
    noise: i32,
    seed: u64,
}

impl<'a> Evaluator<'a> {
    /// An evaluator for a search of up to `nodes` positions.
    pub fn new(rules: Rules, knowledge: &'a Knowledge, nodes: u64) -> Self {
        let with_network =
            |network| Judge::Network(Box::new(Accumulator::new(network)), ScoreCache::new(nodes));
        let with_patterns = || {
            let file = TRAINED.iter().find(|(name, _)| *name == rules.name());
            file.map_or(Judge::Material, |(_, bytes)| {
                Judge::Patterns(bytes.as_chunks().0)
            })
        };
        let judge = match knowledge {
            Knowledge::Best => trained_network(rules).map_or_else(with_patterns, with_network),
            Knowledge::Patterns => with_patterns(),
            Knowledge::Material => Judge::Material,
            Knowledge::GivenPatterns(bytes) => Judge::Patterns(bytes.as_chunks().0),
            Knowledge::GivenNetwork(network) => with_network(network),
        };
        Self {
            judge,
            noise: 0,
            seed: 0,
        }
    }

    /// Whether a capture is threatened that the evaluation does not allow for. Only a network was
    /// trained on such positions.
    #[inline(always)]
    pub fn misses_threat(&self, position: &Position) -> bool {
        !matches!(self.judge, Judge::Network(..)) && features::is_threatened(position)
    }

    /// Misjudges each position by up to `noise` points, always in the same way for one `seed`.
    pub fn with_noise(self, noise: i32, seed: u64) -> Self {
        Self {
            noise,
            seed,
            ..self
        }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let mut points = features::material(position);
        points += match &mut self.judge {
            Judge::Material => 0,
            Judge::Patterns(weights) => cpu::accelerated(
                #[inline(always)]
                || pattern_points(weights, position),
            ),
            Judge::Network(accumulator, cache) => cache.get_or_insert_with(
                transposition::key(position, 0),
                #[inline(always)]
                || {
                    cpu::accelerated(
                        #[inline(always)]
                        || accumulator.points(position),
                    )
                },
            ),
        };
        if self.noise > 0 {
            points += (transposition::key(position, self.seed) >> 40) as i32 % (2 * self.noise + 1)
                - self.noise;
        }
        points
    }
}

fn trained_network(rules: Rules) -> Option<&'static Network> {
    let index = NETWORK_FILES
        .iter()
        .position(|(name, _)| *name == rules.name())?;
    NETWORKS[index]
        .get_or_init(|| Network::from_bytes(NETWORK_FILES[index].1))
        .as_ref()
}

#[inline(always)]
fn pattern_points(weights: &[[u8; 2]], position: &Position) -> i32 {
    let mut full = 0;
    let mut empty = 0;
    features::visit(position, |index, amount| {
        let [when_full, when_empty] = weights[index];
        full += i32::from(when_full.cast_signed()) * amount;
        empty += i32::from(when_empty.cast_signed()) * amount;
    });
    let phase = features::phase(position);
    (full * phase + empty * (features::FULL - phase)) / features::FULL
}
