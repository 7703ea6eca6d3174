//! Raw bytes into the parser: no panic, a faithful round trip, and the reference's reading.
#![cfg_attr(fuzzing, no_main)]

shark_fuzz::target!(parser);
