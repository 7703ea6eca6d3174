//! Calls to the core under the rules of `blizzard`, on every back end, against the reference.
#![cfg_attr(any(fuzzing, feature = "libfuzzer"), no_main)]

shark_fuzz::target!(shark_fuzz::Target::Game(shark_harness::Problem::Blizzard));
