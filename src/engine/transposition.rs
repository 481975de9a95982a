//! The transposition table.

use super::analysis::Score;
use crate::rules::{ByColor, Position, Rules, cpu};

const MIN_ENTRIES: u64 = 1 << 12;
/// 8 MB.
const MAX_ENTRIES: u64 = 1 << 19;
/// 128 KB.
const MAX_SAVED_ENTRIES: usize = 1 << 13;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    score: i16,
    /// The best move's place in the generator's list.
    pub best: u16,
    pub depth: i8,
    pub bound: Bound,
    search: u16,
}

impl Entry {
    /// The score, with a win's distance counted from the root. It is stored counted from this node.
    pub fn score(self, ply: usize) -> i32 {
        shift_wins(self.score.into(), -(ply as i32))
    }
}

fn shift_wins(score: i32, plies: i32) -> i32 {
    if score.abs() >= Score::SURE_WIN {
        score + score.signum() * plies
    } else {
        score
    }
}

/// Whether a search may use what earlier ones found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Memory {
    /// No, so that a result depends on nothing but its own game.
    Fresh,
    Kept,
}

/// The deepest entries of a search, which a game keeps for its next move while the engine serves
/// other games. It takes at most 128 KB.
#[derive(Clone, Default)]
pub struct SavedTable {
    rules: Option<Rules>,
    entries: Vec<Entry>,
}

impl SavedTable {
    /// Whether it has nothing to give a search.
    pub const fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

/// The two entries that a position may take. They are aligned, to share a cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

#[derive(Default)]
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Masks a key to the entries in use. A short search uses few, to stay in the processor's
    /// cache.
    mask: usize,
    search: u16,
    /// The oldest search whose entries are still valid. `rules` is the rule set that they are for.
    first_search: u16,
    rules: Option<Rules>,
    /// The entries that every search uses, if their number does not follow its budget.
    fixed_size: Option<usize>,
}

impl TranspositionTable {
    /// A table of 2 MB, for one job that keeps it through searches of different lengths.
    pub fn for_one_job() -> Self {
        Self {
            fixed_size: Some(1 << 17),
            ..Self::default()
        }
    }

    pub fn start(&mut self, rules: Rules, nodes: u64, memory: Memory) {
        let for_budget = nodes.clamp(MIN_ENTRIES, MAX_ENTRIES).next_power_of_two() as usize;
        let size = self.fixed_size.unwrap_or(for_budget);
        if self.buckets.len() < size / 2 {
            self.buckets = vec![Bucket::default(); size / 2];
        }
        let is_kept = memory == Memory::Kept && self.rules == Some(rules) && self.search < u16::MAX;
        self.search = self.search.checked_add(1).unwrap_or_else(|| {
            self.buckets.fill(Bucket::default());
            1
        });
        if !is_kept {
            self.first_search = self.search;
        }
        self.mask = size - 1;
        self.rules = Some(rules);
    }

    /// The deepest entries that the latest search stored.
    pub fn save(&self) -> SavedTable {
        let in_use = self.buckets.iter().take(self.mask / 2 + 1);
        let latest = in_use
            .flat_map(|bucket| bucket.0)
            .filter(|entry| entry.search == self.search);
        let mut depths: Vec<i8> = latest.clone().map(|entry| entry.depth).collect();
        depths.sort_unstable();
        let too_shallow = depths.into_iter().nth_back(MAX_SAVED_ENTRIES);
        SavedTable {
            rules: self.rules,
            entries: latest
                .filter(|entry| too_shallow.is_none_or(|depth| entry.depth > depth))
                .collect(),
        }
    }

    /// Leaves only `saved` in the table, for a search of `nodes` whose memory is kept.
    pub fn restore(&mut self, saved: &SavedTable, rules: Rules, nodes: u64) {
        self.start(rules, nodes, Memory::Fresh);
        if saved.rules == Some(rules) {
            for entry in &saved.entries {
                let Entry {
                    key,
                    depth,
                    bound,
                    best,
                    ..
                } = *entry;
                self.put(key, 0, depth.into(), entry.score(0), bound, best.into());
            }
        }
    }

    /// Makes the next search start fresh.
    pub fn forget(&mut self) {
        self.rules = None;
    }

    #[inline(always)]
    const fn bucket(&self, key: u64) -> usize {
        (key as usize & self.mask) / 2
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        cpu::prefetch(&self.buckets[self.bucket(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let Bucket(entries) = &self.buckets[self.bucket(key)];
        entries
            .iter()
            .find(|entry| entry.key == key && entry.search >= self.first_search)
            .copied()
    }

    /// Stores an entry in its bucket. It replaces the same position if that is there, else an
    /// entry that is no longer valid, else one from an earlier search, else the shallower entry.
    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, depth: i32, score: i32, bound: Bound, best: usize) {
        let bucket = self.bucket(key);
        let Bucket(entries) = &mut self.buckets[bucket];
        let worth = |slot: usize| match entries[slot] {
            entry if entry.search < self.first_search => -2,
            entry if entry.key == key => -3,
            entry if entry.search != self.search => -1,
            entry => entry.depth,
        };
        let slot = key as usize & 1;
        let slot = if worth(slot) <= worth(slot ^ 1) {
            slot
        } else {
            slot ^ 1
        };
        let score = shift_wins(score, ply as i32) as i16;
        entries[slot] = Entry {
            key,
            score,
            best: best as u16,
            depth: depth as i8,
            bound,
            search: self.search,
        };
    }
}

/// A hash of the position and of `salt`.
#[inline]
pub(super) fn key(position: &Position, salt: u64) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
        product as u64 ^ (product >> 64) as u64
    };
    let pieces = fold(position.own | (position.turn as u64) << 60, position.enemy);
    let ByColor { white, black } = position.streaks;
    let streaks = u32::from_le_bytes([white.moves, white.square, black.moves, black.square]);
    fold(
        pieces ^ u64::from(streaks),
        position.kings ^ salt.rotate_right(9),
    )
}
