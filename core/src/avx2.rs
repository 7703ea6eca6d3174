//! The door to AVX2 and BMI2: a token that exists only on a processor that has them.
#![allow(unsafe_code)]

use std::arch::x86_64::{__cpuid, __m256i, _mm256_loadu_si256, CpuidResult};

use crate::cpu::{Cpu, Kernel};

/// Proof that the processor has AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let features = [
            is_x86_feature_detected!("avx2"),
            is_x86_feature_detected!("bmi1"),
            is_x86_feature_detected!("bmi2"),
            is_x86_feature_detected!("lzcnt"),
            is_x86_feature_detected!("popcnt"),
        ];
        (!features.contains(&false)).then_some(Avx2(()))
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<K: Kernel>(avx2: Avx2, kernel: K) -> K::Output {
            kernel.run(Cpu::Avx2(avx2))
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { with_features(self, kernel) }
    }

    /// The first 32 bytes of `words`.
    #[inline(always)]
    pub fn load<T: Into<u64>>(self, words: &[T]) -> __m256i {
        let words = &words[..32 / size_of::<T>()];
        // SAFETY: `self` proves that the processor has AVX2. The slice is 32 bytes of integers.
        unsafe { _mm256_loadu_si256(words.as_ptr().cast()) }
    }

    /// Whether this back end is faster than the portable one.
    #[allow(unused_unsafe, reason = "newer compilers know that CPUID is safe")]
    pub fn pays(self) -> bool {
        // SAFETY: every x86-64 processor has CPUID, with leaves 0 and 1.
        let (CpuidResult { ebx, edx, ecx, .. }, version) = unsafe { (__cpuid(0), __cpuid(1)) };
        has_fast_pext([ebx, edx, ecx].map(u32::to_le_bytes).as_flattened(), version.eax)
    }
}

/// AMD before Zen 3 (family 0x19), and Hygon after it, run `pext` in microcode, a bit at a time.
fn has_fast_pext(vendor: &[u8], signature: u32) -> bool {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    !matches!(vendor, b"AuthenticAMD" | b"HygonGenuine") || family >= 0x19
}

#[cfg(test)]
mod tests {
    use super::{Avx2, has_fast_pext};

    #[test]
    fn a_load_needs_a_whole_vector() {
        for avx2 in Vec::from_iter(Avx2::detect()) {
            assert!(std::panic::catch_unwind(|| avx2.load(&[0u64; 3])).is_err());
        }
    }

    #[test]
    fn pext_is_slow_on_amd_before_zen_3() {
        let (excavator, zen_1, zen_2) = (0x0066_0f01, 0x0080_0f11, 0x0083_0f10);
        let (zen_3, zen_5, dhyana, haswell) = (0x00a0_0f11, 0x00b4_0f40, 0x0090_0f01, 0x0003_06c3);
        for signature in [excavator, zen_1, zen_2] {
            assert!(!has_fast_pext(b"AuthenticAMD", signature));
        }
        assert!(!has_fast_pext(b"HygonGenuine", dhyana));
        assert!(has_fast_pext(b"AuthenticAMD", zen_3));
        assert!(has_fast_pext(b"AuthenticAMD", zen_5));
        assert!(has_fast_pext(b"GenuineIntel", haswell));
    }
}
