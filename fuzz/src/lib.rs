//! The entry point that the fuzz targets share.

/// Makes `$check`, a closure over `&[u8]`, the program. Under cargo-fuzz libFuzzer calls it; in any
/// other build a plain `main` replays the files that its arguments name.
#[macro_export]
macro_rules! target {
    ($check:expr) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| $check(bytes));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            std::env::args_os()
                .skip(1)
                .try_for_each(|path| std::fs::read(path).map(|bytes| $check(&bytes)))
        }
    };
}
