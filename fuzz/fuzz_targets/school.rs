//! The core of `school` against its reference, round by round, on every back end.
#![cfg_attr(fuzzing, no_main)]

use std::cell::RefCell;

use shark_harness::{School, targets::Differential};

thread_local!(static TARGET: RefCell<Differential<School>> = Differential::from_environment().into());

shark_fuzz::target!(|bytes: &[u8]| TARGET.with_borrow_mut(|target| target.check(bytes)));
