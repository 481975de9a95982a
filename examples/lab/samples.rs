//! Positions to learn from, and the file that keeps them between runs.

use std::{
    fs::{File, OpenOptions},
    io::{BufReader, BufWriter, Read, Write},
    path::Path,
};

use damas::{
    engine::features,
    rules::{Position, Rules},
};

use crate::Result;

/// Four little-endian words: the three of [`features::pack`], and the bits of the target.
const RECORD: usize = 32;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// The result for the side to move, from 0 to 1.
    pub target: f32,
}

pub fn append(path: &Path, samples: &[Sample]) -> Result<()> {
    let file = OpenOptions::new().create(true).append(true).open(path)?;
    // A run that was killed may have left part of a record, which would shift all later ones.
    let length = file.metadata()?.len();
    file.set_len(length - length % RECORD as u64)?;
    let mut file = BufWriter::new(file);
    for sample in samples {
        let [own, enemy, kings] = features::pack(&sample.position);
        let words = [own, enemy, kings, sample.target.to_bits().into()];
        file.write_all(words.map(u64::to_le_bytes).as_flattened())?;
    }
    Ok(file.flush()?)
}

/// The number of samples in a file.
pub fn count(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len() / RECORD as u64)
}

/// The samples in a file, oldest first. A file that is missing has none.
pub fn read(path: &Path, rules: Rules) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    if path.exists() {
        let mut file = BufReader::new(File::open(path)?);
        let mut record = [0; RECORD];
        while file.read_exact(&mut record).is_ok() {
            let [own, enemy, kings, target] =
                std::array::from_fn(|word| u64::from_le_bytes(record.as_chunks().0[word]));
            samples.push(Sample {
                position: features::unpack(rules, [own, enemy, kings]),
                target: f32::from_bits(target as u32),
            });
        }
    }
    Ok(samples)
}
