//! A small neural network that judges a position. The engine and the trainer share its shape.
//!
//! Each side's view of the pieces goes through the same first layer, of [`WIDTH`] units. The two results,
//! the mover's first, go through one of [`HEADS`] stacks of small layers. The output, in logits, is
//! added to the material.
//!
//! A file holds [`PARAMETERS`] little-endian 16-bit numbers, in units of 1/[`FILE_SCALE`], in the order of the
//! offsets below.

use super::{
    features::POINTS_PER_LOGIT,
    vectors::{self, Row},
};
use crate::rules::{Color, Position, Squares};

const BITS: usize = 55;
/// Our men, our kings, their men and their kings, on each square.
pub const INPUTS: usize = 4 * BITS;
/// The units of the first layer. Each is clipped to the range from 0 to 1.
pub const WIDTH: usize = vectors::ROW;
/// The units of a head's first layer. Each has two rows of outgoing weights, and the sign of its
/// value chooses between them.
pub const FIRST: usize = 16;
/// The units of a head's second layer, which are rectified.
pub const SECOND: usize = 32;
/// The number of heads: three for stages of a game without kings, and one for positions with kings.
pub const HEADS: usize = 4;

/// Where the first layer's biases start, after a row of weights for each input.
pub const BIASES: usize = INPUTS * WIDTH;
/// Where the heads start.
pub const HEADS_START: usize = BIASES + WIDTH;
/// Where a head's first biases start within it, after a row of weights for each first-layer unit.
pub const FIRST_BIASES: usize = FIRST * 2 * WIDTH;
/// Where a head's second weights start within it. They are two rows for each first-layer unit.
pub const SECOND_WEIGHTS: usize = FIRST_BIASES + FIRST;
/// Where a head's second biases start within it.
pub const SECOND_BIASES: usize = SECOND_WEIGHTS + 2 * FIRST * SECOND;
/// Where a head's output weights start within it.
pub const OUTPUT_WEIGHTS: usize = SECOND_BIASES + SECOND;
/// The parameters of one head.
pub const HEAD: usize = OUTPUT_WEIGHTS + SECOND;
/// The parameters of a network.
pub const PARAMETERS: usize = HEADS_START + HEADS * HEAD;

/// The integer that stands for a weight of 1 in a file.
pub const FILE_SCALE: f32 = 4096.0;
/// The largest weight. With it, the first layer's sums fit 16 bits for a full board.
pub const MAX_WEIGHT: f32 = 3.0;
/// The integers that stand for 1: in the first layer's activations, and in the weights that follow.
const ACTIVE: i16 = 255;
const WEIGHT_SCALE: f32 = 1024.0;

/// The head that judges `position`.
#[inline(always)]
pub fn head(position: &Position) -> usize {
    let men = (position.own | position.enemy).count_ones() as usize;
    let side = position.rules.men_per_side();
    if position.kings != 0 {
        HEADS - 1
    } else {
        usize::from(10 * men > 8 * side) + usize::from(10 * men > 14 * side)
    }
}

/// Calls `add` with the input of each piece, as the mover sees it and as the other side does.
pub fn visit(position: &Position, mut add: impl FnMut([usize; 2])) {
    let top = top_bit(position);
    for (kind, pieces) in kinds(position).into_iter().enumerate() {
        for square in Squares(pieces) {
            let [white, black] = inputs(kind, square.index(), top);
            add(if position.turn == Color::White {
                [white, black]
            } else {
                [black, white]
            });
        }
    }
}

/// White's men and kings, then Black's.
#[inline(always)]
fn kinds(position: &Position) -> [u64; 4] {
    let white = position.pieces(Color::White).0;
    let black = position.pieces(Color::Black).0;
    let kings = position.kings;
    [white & !kings, white & kings, black & !kings, black & kings]
}

#[inline(always)]
const fn top_bit(position: &Position) -> usize {
    position.rules.0.board.mask.ilog2() as usize
}

/// A piece's input in White's view and in Black's, for whom the board is turned around.
#[inline(always)]
const fn inputs(kind: usize, bit: usize, top: usize) -> [usize; 2] {
    [kind * BITS + bit, (kind ^ 2) * BITS + top - bit]
}

fn rounded(weights: &[f32], scale: f32) -> Row {
    Row(std::array::from_fn(|unit| {
        (weights[unit] * scale).round() as i16
    }))
}

/// Aligned, so that no vector of weights spans two cache lines.
#[repr(C, align(64))]
struct Head {
    /// For each unit, its weights for the mover's view and for the other's.
    first: [[Row; 2]; FIRST],
    first_biases: [f32; FIRST],
    second: [[[f32; SECOND]; 2]; FIRST],
    second_biases: [f32; SECOND],
    output: [f32; SECOND],
}

impl Head {
    fn new(weights: &[f32]) -> Self {
        use std::array::from_fn;
        let second = |start: usize| from_fn(|unit| weights[start + unit]);
        Self {
            first: from_fn(|unit| {
                from_fn(|view| rounded(&weights[(2 * unit + view) * WIDTH..], WEIGHT_SCALE))
            }),
            first_biases: from_fn(|unit| weights[FIRST_BIASES + unit]),
            second: from_fn(|unit| {
                from_fn(|sign| second(SECOND_WEIGHTS + (2 * unit + sign) * SECOND))
            }),
            second_biases: second(SECOND_BIASES),
            output: second(OUTPUT_WEIGHTS),
        }
    }

    #[inline(always)]
    fn logits(&self, views: [&Row; 2]) -> f32 {
        let sums = vectors::clipped_products(views, ACTIVE, &self.first);
        let mut first = self.first_biases;
        for unit in 0..FIRST {
            first[unit] += sums[unit] as f32 * (1.0 / (f32::from(ACTIVE) * WEIGHT_SCALE));
        }
        let mut second = vectors::signed_products(self.second_biases, first, &self.second);
        for (sum, weight) in second.iter_mut().zip(self.output) {
            *sum = if *sum > 0.0 { *sum } else { 0.0 } * weight;
        }
        // Summed pairwise, since in a sequential sum each addition would wait for the one before.
        for half in [16, 8, 4, 2, 1] {
            for unit in 0..half {
                second[unit] += second[unit + half];
            }
        }
        second[0]
    }
}

/// The parameters in a file, unless it has the wrong size.
pub fn read_weights(bytes: &[u8]) -> Option<Vec<f32>> {
    let weight = |&pair: &[u8; 2]| f32::from(i16::from_le_bytes(pair)) / FILE_SCALE;
    (bytes.len() == 2 * PARAMETERS).then(|| bytes.as_chunks().0.iter().map(weight).collect())
}

/// A trained network, in the form in which it is quickest to run.
pub struct Network {
    /// The weights of each input.
    rows: Vec<Row>,
    biases: Row,
    heads: Vec<Head>,
}

impl Network {
    /// Reads a file, unless it has the wrong size.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = read_weights(bytes)?;
        let scale = f32::from(ACTIVE);
        Some(Self {
            rows: weights[..BIASES]
                .chunks(WIDTH)
                .map(|row| rounded(row, scale))
                .collect(),
            biases: rounded(&weights[BIASES..], scale),
            heads: weights[HEADS_START..].chunks(HEAD).map(Head::new).collect(),
        })
    }
}

/// The first layer's sums for the last position evaluated. They are updated incrementally, since
/// the next position differs in only a few pieces.
pub(super) struct Accumulator<'a> {
    network: &'a Network,
    kinds: [u64; 4],
    /// White's and Black's.
    views: [Row; 2],
}

impl<'a> Accumulator<'a> {
    pub const fn new(network: &'a Network) -> Self {
        Self {
            network,
            kinds: [0; 4],
            views: [network.biases; 2],
        }
    }

    /// What the network adds to the material of the side to move.
    #[inline(always)]
    pub fn points(&mut self, position: &Position) -> i32 {
        self.move_to(position);
        let views = [
            &self.views[position.turn.index()],
            &self.views[(!position.turn).index()],
        ];
        (POINTS_PER_LOGIT * self.network.heads[head(position)].logits(views)) as i32
    }

    #[inline(always)]
    fn move_to(&mut self, position: &Position) {
        let kinds = kinds(position);
        let top = top_bit(position);
        let [white_men, white_kings, black_men, black_kings] =
            std::array::from_fn(|kind| kinds[kind] ^ self.kinds[kind]);
        // Nearly all changes are to men. One loop over both sides' men causes fewer branch
        // mispredictions than a loop for each side.
        for (first_kind, white, black) in [(0, white_men, black_men), (1, white_kings, black_kings)]
        {
            let mut changed = u128::from(white) | u128::from(black) << 64;
            while changed != 0 {
                let place = changed.trailing_zeros() as usize;
                changed &= changed - 1;
                let kind = first_kind + 2 * (place / 64);
                let bit = place % 64;
                let was_there = (self.kinds[kind] >> bit & 1) as i16;
                for (view, input) in self.views.iter_mut().zip(inputs(kind, bit, top)) {
                    view.add(&self.network.rows[input], 1 - 2 * was_there);
                }
            }
        }
        self.kinds = kinds;
    }
}
