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

/// Starts to bring `value` into the cache. On other processors than x86-64, Rust has no safe way to.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = pulp::x86::V3::try_new() {
        use std::arch::x86_64::_MM_HINT_T0;
        avx2.sse
            ._mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
}
