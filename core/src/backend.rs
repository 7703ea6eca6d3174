//! The choice of instruction set, made at run time.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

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
        static AVX2_PAYS: LazyLock<bool> = LazyLock::new(avx2_pays);
        if *AVX2_PAYS { Backend::Avx2 } else { Backend::Portable }
    }

    /// Every back end that this processor can run, the portable one first.
    pub fn available() -> Vec<Backend> {
        Backend::ALL.into_iter().filter(|backend| backend.is_available()).collect()
    }

    pub(crate) fn is_available(self) -> bool {
        self == Backend::Portable || has_avx2()
    }

    fn name(self) -> &'static str {
        match self {
            Backend::Portable => "portable",
            Backend::Avx2 => "avx2",
        }
    }
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

fn avx2_pays() -> bool {
    has_avx2()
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
