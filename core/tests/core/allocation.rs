//! What allocates, told by an allocator that counts.
#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use shark_core::{Engine, Input, blizzard, school};

use crate::common::*;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes on to the system's allocator, unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps the contract of `alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the contract of `dealloc`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

fn check_engines<E: Engine>(inputs: &[E::Input]) {
    for mut engine in engines::<E>() {
        for input in inputs {
            engine.load(input);
            let mut copy = engine.clone();
            assert_eq!(allocations(|| while engine.step() {}), 0, "playing\n{input}");
            assert_eq!(allocations(|| while copy.step() {}), 0, "playing a clone\n{input}");
            assert_eq!(copy.score(), engine.score());
        }
        for input in inputs {
            assert_eq!(allocations(|| engine.load(input)), 0, "loading again\n{input}");
        }
    }
}

#[test]
fn rounds_never_allocate_and_loading_only_to_grow() {
    let rng = &mut seeded(1);
    check_engines::<blizzard::Engine>(&[3, 7, 5, 15, 9].map(|size| mixed_blizzard(rng, size, 4)));
    check_engines::<school::Engine>(&[1, 5, 3].map(|size| mixed_school(rng, size)));
}

/// The tolerant reader would also allocate the decoded text.
#[test]
fn tidy_text_takes_the_fast_reader_which_allocates_only_the_input() {
    let rng = &mut seeded(2);
    let (marbles, blocks) = (mixed_blizzard(rng, 25, 12), uniform_school(rng, 11, 5));
    for line_end in ["\n", "\r\n", " \n"] {
        let text = marbles.to_string().replace('\n', line_end);
        assert_eq!(allocations(|| blizzard::Input::parse(text.as_bytes()).unwrap()), 2);
        let text = blocks.to_string().replace('\n', line_end);
        assert_eq!(allocations(|| school::Input::parse(text.trim_end().as_bytes()).unwrap()), 1);
    }
}
