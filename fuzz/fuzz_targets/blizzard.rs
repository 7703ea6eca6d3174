//! The core of `blizzard` against its reference and against itself, on every back end.
#![cfg_attr(fuzzing, no_main)]

shark_fuzz::target!(shark_harness::Blizzard);
