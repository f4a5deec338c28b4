//! The processor's special instructions, where it has them. They change speed and never a result.

/// Which instructions [`Self::run`] uses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Instructions {
    #[cfg(target_arch = "x86_64")]
    avx2: Option<fearless_simd::Avx2>,
}

impl Instructions {
    /// Those that every processor of this kind has.
    pub fn plain() -> Self {
        Self::default()
    }

    pub fn widest() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: fearless_simd::Level::new().as_avx2(),
        }
    }

    pub fn has_avx2(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        return self.avx2.is_some();
        #[cfg(not(target_arch = "x86_64"))]
        false
    }

    /// `work` is compiled once for each set. That reaches only what is inlined into it, so it and
    /// what it calls need `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return fearless_simd::Simd::vectorize(avx2, work);
        }
        apart(work)
    }
}

/// Keeps the plain copy of a loop out of the search's own code.
#[inline(never)]
fn apart<T>(work: impl FnOnce() -> T) -> T {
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
