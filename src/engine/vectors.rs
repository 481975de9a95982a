//! The network's arithmetic, with vector instructions. Every processor gets the same results.

use pulp::{Arch, Simd, WithSimd};

/// The numbers in a row.
pub const ROW: usize = 128;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub [i16; ROW]);

impl Row {
    /// `sign` is 1 or -1. A multiplication is cheaper than a branch that cannot be predicted.
    #[inline(always)]
    pub fn add(&mut self, other: &Self, sign: i16) {
        let other = other.0;
        for (sum, term) in self.0.iter_mut().zip(other) {
            *sum = sum.wrapping_add(term.wrapping_mul(sign));
        }
    }
}

/// For each pair of rows in `weights`, its dot product with `inputs`, which are first clipped to `0..=most`.
#[inline(always)]
pub(super) fn clipped_products<const N: usize>(
    inputs: [&Row; 2],
    most: i16,
    weights: &[[Row; 2]; N],
) -> [i32; N] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = pulp::x86::V3::try_new() {
        return with_avx2(avx2, inputs, most, weights);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(neon) = pulp::aarch64::Neon::try_new() {
        return with_neon(neon, inputs, most, weights);
    }
    portably(inputs, most, weights)
}

fn portably<const N: usize>(inputs: [&Row; 2], most: i16, weights: &[[Row; 2]; N]) -> [i32; N] {
    let clipped = inputs.map(|row| row.0.map(|input| input.clamp(0, most)));
    let dot = |(inputs, weights): (&[i16; ROW], &Row)| -> i32 {
        let pairs = inputs.iter().zip(&weights.0);
        pairs
            .map(|(&input, &weight)| i32::from(input) * i32::from(weight))
            .sum()
    };
    weights
        .each_ref()
        .map(|rows| clipped.iter().zip(rows).map(dot).sum())
}

/// Works on eight outputs at a time, so that their sums stay in registers.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn with_avx2<const N: usize>(
    simd: pulp::x86::V3,
    inputs: [&Row; 2],
    most: i16,
    weights: &[[Row; 2]; N],
) -> [i32; N] {
    use std::arch::x86_64::__m256i;

    const LANES: usize = 16;
    let avx2 = simd.avx2;
    let load =
        |row: &Row, part: usize| -> __m256i { pulp::cast(row.0.as_chunks::<LANES>().0[part]) };
    let zero = simd.avx._mm256_setzero_si256();
    let most = simd.avx._mm256_set1_epi16(most);
    let mut products = [0; N];
    for (products, weights) in products
        .as_chunks_mut::<8>()
        .0
        .iter_mut()
        .zip(weights.as_chunks::<8>().0)
    {
        let mut sums = [zero; 8];
        for (view, input) in inputs.into_iter().enumerate() {
            for part in 0..ROW / LANES {
                let clipped =
                    avx2._mm256_min_epi16(avx2._mm256_max_epi16(load(input, part), zero), most);
                for (sum, rows) in sums.iter_mut().zip(weights) {
                    *sum = avx2._mm256_add_epi32(
                        *sum,
                        avx2._mm256_madd_epi16(clipped, load(&rows[view], part)),
                    );
                }
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        let first =
            avx2._mm256_hadd_epi32(avx2._mm256_hadd_epi32(a, b), avx2._mm256_hadd_epi32(c, d));
        let last =
            avx2._mm256_hadd_epi32(avx2._mm256_hadd_epi32(e, f), avx2._mm256_hadd_epi32(g, h));
        let low_halves = avx2._mm256_permute2x128_si256::<0x20>(first, last);
        let high_halves = avx2._mm256_permute2x128_si256::<0x31>(first, last);
        *products = pulp::cast(avx2._mm256_add_epi32(low_halves, high_halves));
    }
    products
}

/// Works on every output at once, since there are registers for all their sums.
#[cfg(target_arch = "aarch64")]
#[inline(always)]
fn with_neon<const N: usize>(
    simd: pulp::aarch64::Neon,
    inputs: [&Row; 2],
    most: i16,
    weights: &[[Row; 2]; N],
) -> [i32; N] {
    use std::arch::aarch64::int16x8_t;

    const LANES: usize = 8;
    let neon = simd.neon;
    let load =
        |row: &Row, part: usize| -> int16x8_t { pulp::cast(row.0.as_chunks::<LANES>().0[part]) };
    let zero = neon.vdupq_n_s16(0);
    let most = neon.vdupq_n_s16(most);
    let mut sums = [neon.vdupq_n_s32(0); N];
    for (view, input) in inputs.into_iter().enumerate() {
        for part in 0..ROW / LANES {
            let clipped = neon.vminq_s16(neon.vmaxq_s16(load(input, part), zero), most);
            for (sum, rows) in sums.iter_mut().zip(weights) {
                let weights = load(&rows[view], part);
                *sum = neon.vmlal_s16(*sum, neon.vget_low_s16(clipped), neon.vget_low_s16(weights));
                *sum = neon.vmlal_high_s16(*sum, clipped, weights);
            }
        }
    }
    sums.map(|sum| neon.vaddvq_s32(sum))
}

/// Adds to `sums` each input times one of its two rows: the second if the input is negative.
#[inline(always)]
pub(super) fn signed_products<const N: usize, const M: usize>(
    sums: [f32; M],
    inputs: [f32; N],
    weights: &[[[f32; M]; 2]; N],
) -> [f32; M] {
    const { assert!(M.is_multiple_of(16), "a row must be whole vectors") };
    Arch::new().dispatch(SignedProducts {
        sums,
        inputs,
        weights,
    })
}

struct SignedProducts<'a, const N: usize, const M: usize> {
    sums: [f32; M],
    inputs: [f32; N],
    weights: &'a [[[f32; M]; 2]; N],
}

impl<const N: usize, const M: usize> WithSimd for SignedProducts<'_, N, M> {
    type Output = [f32; M];

    /// No fused multiply-add, which would round differently from a processor without one.
    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) -> [f32; M] {
        let sums = S::as_mut_simd_f32s(&mut self.sums).0;
        for (input, rows) in self.inputs.into_iter().zip(self.weights) {
            let row = S::as_simd_f32s(&rows[usize::from(input.is_sign_negative())]).0;
            let input = simd.splat_f32s(input);
            for (sum, &weights) in sums.iter_mut().zip(row) {
                *sum = simd.add_f32s(*sum, simd.mul_f32s(input, weights));
            }
        }
        self.sums
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn this_processor_agrees_with_the_portable_arithmetic() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut row = || Row(std::array::from_fn(|_| rng.i16(-3000..3000)));
        let inputs = [row(), row()];
        let weights: [[Row; 2]; 16] = std::array::from_fn(|_| [row(), row()]);
        assert_eq!(
            clipped_products(inputs.each_ref(), 255, &weights),
            portably(inputs.each_ref(), 255, &weights)
        );
    }

    #[test]
    fn signed_products_are_exactly_those_of_a_plain_loop() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut row = || -> [f32; 32] { std::array::from_fn(|_| rng.f32() - 0.5) };
        let (mut sums, inputs) = (row(), row());
        let weights: [[[f32; 32]; 2]; 32] = std::array::from_fn(|_| [row(), row()]);
        let found = signed_products(sums, inputs, &weights);
        for (input, rows) in inputs.into_iter().zip(weights) {
            for (sum, weight) in sums.iter_mut().zip(rows[usize::from(input < 0.0)]) {
                *sum += input * weight;
            }
        }
        assert_eq!(found, sums);
    }
}
