//! Dispatch: each round is written once, as a [`Kernel`], and compiled for each back end.

use crate::Backend;
#[cfg(target_arch = "x86_64")]
use crate::avx2::Avx2;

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
