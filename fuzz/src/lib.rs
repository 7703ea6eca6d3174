//! What a process that compares engines does besides comparing: it hands over its census, and it
//! shrinks and saves its finds. The fuzz targets and `cargo xtask diff` share it.

pub mod chores;
pub mod finds;
mod replay;
mod target;

pub use replay::{Failure, fails};
pub use target::{check, mutate};

/// Makes the program a fuzz target: of a game's core, or of the parser. Under cargo-fuzz libFuzzer
/// calls it; in any other build a plain `main` replays the files that its arguments name.
#[macro_export]
macro_rules! target {
    (parser) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(init: $crate::chores::serve_parser(), |bytes: &[u8]| {
            shark_harness::oracle::check_parser(bytes)
        });
        $crate::target!(@plain $crate::chores::serve_parser(), shark_harness::oracle::check_parser);
    };
    ($game:ty) => {
        use shark_harness::oracle::Trial;

        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(init: $crate::chores::serve::<$game>(), |trial: Trial<$game>| {
            $crate::check(&trial)
        });
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, luck: u32| {
            $crate::mutate::<$game>((&mut bytes[..most.max(size)], size), luck, |bytes, size| {
                libfuzzer_sys::fuzzer_mutate(bytes, size, most.min(bytes.len()))
            })
        });
        $crate::target!(@plain $crate::chores::serve::<$game>(), |bytes| {
            $crate::check(&Trial::<$game>::from_bytes(bytes))
        });
    };
    (@plain $init:expr, $check:expr) => {
        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            $init;
            let check: fn(&[u8]) = $check;
            let mut paths = std::env::args_os().skip(1);
            paths.try_for_each(|path| std::fs::read(path).map(|bytes| check(&bytes)))
        }
    };
}
