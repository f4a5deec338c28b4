//! SIMD and prefetch instructions, used where the processor has them. They affect speed, never results.

/// The instruction set that [`Self::run`] uses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Instructions {
    #[cfg(target_arch = "x86_64")]
    avx2: Option<fearless_simd::Avx2>,
    #[cfg(target_arch = "x86_64")]
    avx512: Option<fearless_simd::Avx512>,
}

impl Instructions {
    /// Returns the baseline instruction set, which every processor of the target architecture has.
    pub fn plain() -> Self {
        Self::default()
    }

    pub fn widest() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: fearless_simd::Level::new().as_avx2(),
            #[cfg(target_arch = "x86_64")]
            avx512: fearless_simd::Level::new().as_avx512(),
        }
    }

    pub fn has_avx2(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        return self.avx2.is_some();
        #[cfg(not(target_arch = "x86_64"))]
        false
    }

    /// Runs `work`, which is compiled once for each instruction set. Only inlined code is compiled that way,
    /// so `work` and everything that it calls need `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.avx512 {
            return fearless_simd::Simd::vectorize(avx512, work);
        } else if let Some(avx2) = self.avx2 {
            return fearless_simd::Simd::vectorize(avx2, work);
        }
        run_out_of_line(work)
    }
}

/// Keeps the baseline version of a loop from being inlined into the search.
#[inline(never)]
pub fn run_out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Asks for `value` to be brought into the cache, and does not wait for it.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    let _address: *const i8 = std::ptr::from_ref(value).cast();
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        fearless_simd::kernel!(
            fn fetch(sse2: Sse2, address: *const i8) {
                std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address);
            }
        );
        fetch(sse2, _address);
    }
}
