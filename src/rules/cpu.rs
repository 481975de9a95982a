//! Using a newer processor's instructions from a binary that also runs on older ones.

/// Runs `work` with AVX2 and the bit-counting instructions, where the processor has them.
///
/// Only code that is inlined into `work` gains, so mark the closure `#[inline(always)]`.
#[inline(always)]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = pulp::x86::V3::try_new() {
        return avx2.vectorize(work);
    }
    unaccelerated(work)
}

/// Never inlined, so that a recursive `work` can still be inlined.
#[inline(never)]
fn unaccelerated<T>(work: impl FnOnce() -> T) -> T {
    work()
}
