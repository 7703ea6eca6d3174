//! A process that checks inputs until one fails. The fuzz targets are such processes, and so are
//! those of `cargo xtask diff`.

mod checker;
mod counting;
pub mod fuzzer;
mod watchdog;
mod worker;

pub use checker::{Checker, Input, Target};
pub use worker::Worker;

/// Makes the program the fuzz target of a [`Target`].
#[macro_export]
macro_rules! target {
    ($target:expr) => {
        #[cfg(any(fuzzing, feature = "libfuzzer"))]
        mod target {
            use libfuzzer_sys::arbitrary::{Arbitrary, Error, Result, Unstructured};
            use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
            use $crate::fuzzer::with_fuzzer;

            struct Case($crate::Input);

            impl Arbitrary<'_> for Case {
                fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Case> {
                    let bytes = bytes.bytes(bytes.len())?;
                    with_fuzzer($target, |it| it.read(bytes))
                        .map(Case)
                        .ok_or(Error::IncorrectFormat)
                }
            }

            impl std::fmt::Debug for Case {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    std::fmt::Display::fmt(&self.0, f)
                }
            }

            fuzz_target!(|case: Case| with_fuzzer($target, |it| it.check(&case.0)));

            fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, luck: u32| {
                let plainly =
                    |bytes: &mut [u8], size| fuzzer_mutate(bytes, size, most.min(bytes.len()));
                with_fuzzer($target, |it| {
                    it.mutate((&mut bytes[..most.max(size)], size), luck, plainly)
                })
            });
        }

        #[cfg(not(any(fuzzing, feature = "libfuzzer")))]
        fn main() -> Result<(), &'static str> {
            Err("this build has no fuzzer; run `cargo xtask fuzz`")
        }
    };
}
