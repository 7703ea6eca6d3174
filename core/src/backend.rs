//! The choice of instruction set, made at run time.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::cpu::Cpu;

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
            if crate::avx2::Avx2::detect().is_some_and(crate::avx2::Avx2::pays) {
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
