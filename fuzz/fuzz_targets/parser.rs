//! Texts for the parser's two readers, against a plain one.
#![cfg_attr(any(fuzzing, feature = "libfuzzer"), no_main)]

shark_fuzz::target!(shark_fuzz::Target::Parser);
