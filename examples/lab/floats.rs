//! Arithmetic on rows of floats, with the processor's vector instructions.

use std::ops::{Deref, DerefMut};

use pulp::{Arch, Simd, WithSimd};

const CACHE_LINE: usize = 64;

/// Floats that start on a cache line, so that no vector of them spans two.
pub struct Aligned {
    padded: Vec<f32>,
    range: std::ops::Range<usize>,
}

impl Aligned {
    pub fn new(values: &[f32]) -> Self {
        let mut padded = vec![0.0; values.len() + CACHE_LINE];
        let start = padded.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        let range = start..start + values.len();
        padded[range.clone()].copy_from_slice(values);
        Self { padded, range }
    }
}

impl Deref for Aligned {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.padded[self.range.clone()]
    }
}

impl DerefMut for Aligned {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.padded[self.range.clone()]
    }
}

/// Adds `amount` times `values` to the start of `sums`.
#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32], amount: f32, values: &[f32; N]) {
    for (sum, value) in sums[..N].iter_mut().zip(values) {
        *sum += amount * value;
    }
}

/// `N` is a multiple of 32.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    Arch::new().dispatch(Dot(a, b))
}

struct Dot<'a, const N: usize>(&'a [f32; N], &'a [f32; N]);

impl<const N: usize> WithSimd for Dot<'_, N> {
    type Output = f32;

    /// Four sums, so that no multiplication waits for the one before.
    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> f32 {
        let mut sums = [simd.splat_f32s(0.0); 4];
        let [a, b] = [self.0, self.1].map(|row| S::as_simd_f32s(row).0.as_chunks::<4>().0);
        for (a, b) in a.iter().zip(b) {
            for part in 0..4 {
                sums[part] = simd.mul_add_e_f32s(a[part], b[part], sums[part]);
            }
        }
        simd.reduce_sum_f32s(simd.add_f32s(
            simd.add_f32s(sums[0], sums[1]),
            simd.add_f32s(sums[2], sums[3]),
        ))
    }
}
