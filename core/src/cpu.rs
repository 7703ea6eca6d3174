//! The choice of instructions, made at run time. Each round is written once, as a [`Kernel`], and
//! compiled for each back end.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, load};

/// The instructions that an engine runs on. All back ends give the same boards and scores.
///
/// ```
/// use shark_core::Backend;
///
/// assert_eq!("portable".parse(), Ok(Backend::Portable));
/// assert!(Backend::available().contains(&Backend::best()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Safe Rust that runs everywhere.
    Portable,
    /// AVX2 and BMI2, on x86-64.
    Avx2,
}

/// A name that is no [`Backend`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected the back end `portable` or `avx2`")]
#[non_exhaustive]
pub struct UnknownBackend;

impl Backend {
    const ALL: [Backend; 2] = [Backend::Portable, Backend::Avx2];

    /// The fastest back end on this processor.
    pub fn best() -> Backend {
        // Asking the processor takes microseconds in a virtual machine.
        static BEST: LazyLock<Backend> = LazyLock::new(|| {
            #[cfg(target_arch = "x86_64")]
            if Avx2::detect().is_some_and(Avx2::pays) {
                return Backend::Avx2;
            }
            Backend::Portable
        });
        *BEST
    }

    /// Every back end that this processor can run, the portable one first.
    pub fn available() -> Vec<Backend> {
        Backend::ALL.into_iter().filter(|&backend| Cpu::new(backend).is_some()).collect()
    }

    fn name(self) -> &'static str {
        match self {
            Backend::Portable => "portable",
            Backend::Avx2 => "avx2",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Backend {
    type Err = UnknownBackend;

    fn from_str(name: &str) -> Result<Backend, UnknownBackend> {
        Backend::ALL.into_iter().find(|backend| backend.name() == name).ok_or(UnknownBackend)
    }
}

/// A back end that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub enum Cpu {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

/// Work that gains from better instructions. Only what is inlined into `run` gets them, which is
/// why hot functions are `#[inline(always)]`, and prefer loops to closures and `array::map`.
pub trait Kernel {
    type Output;

    /// Does the work. `cpu` is a constant once this is inlined.
    fn run(self, cpu: Cpu) -> Self::Output;
}

impl Cpu {
    pub fn new(backend: Backend) -> Option<Cpu> {
        match backend {
            Backend::Portable => Some(Cpu::Portable),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => Avx2::detect().map(Cpu::Avx2),
            #[cfg(not(target_arch = "x86_64"))]
            Backend::Avx2 => None,
        }
    }

    pub fn best() -> Cpu {
        Cpu::new(Backend::best()).unwrap_or(Cpu::Portable)
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Cpu::Portable => kernel.run(Cpu::Portable),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(avx2) => avx2.run(kernel),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86 {
    use std::arch::x86_64::{__cpuid, __m256i, CpuidResult};

    use bytemuck::{Pod, cast_slice, pod_read_unaligned};

    use super::{Cpu, Kernel};

    /// Proof that the processor has AVX2, BMI1, BMI2, LZCNT and POPCNT.
    #[derive(Clone, Copy, Debug)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Avx2> {
            let has_all = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt");
            has_all.then_some(Avx2(()))
        }

        pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_features<K: Kernel>(avx2: Avx2, kernel: K) -> K::Output {
                kernel.run(Cpu::Avx2(avx2))
            }
            // SAFETY: `self` proves that the processor has these features.
            unsafe { with_features(self, kernel) }
        }

        /// Whether this back end is faster than the portable one.
        #[allow(unused_unsafe, reason = "newer compilers know that CPUID is safe")]
        pub fn pays(self) -> bool {
            // SAFETY: every x86-64 processor has CPUID, with leaves 0 and 1.
            let (CpuidResult { ebx, edx, ecx, .. }, version) = unsafe { (__cpuid(0), __cpuid(1)) };
            has_fast_pext([ebx, edx, ecx].map(u32::to_le_bytes).as_flattened(), version.eax)
        }
    }

    /// The first 32 bytes of `words`.
    #[inline(always)]
    pub fn load<T: Pod>(words: &[T]) -> __m256i {
        pod_read_unaligned(cast_slice(&words[..32 / size_of::<T>()]))
    }

    /// AMD before Zen 3 (family 0x19), and Hygon after it, run `pext` in microcode.
    fn has_fast_pext(vendor: &[u8], signature: u32) -> bool {
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        !matches!(vendor, b"AuthenticAMD" | b"HygonGenuine") || family >= 0x19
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
