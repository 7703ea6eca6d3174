//! A worker that libFuzzer drives.

use std::cell::RefCell;
use std::env;
use std::time::{Duration, Instant};

use shark_harness::oracle::{Mutator, parser};
use shark_workers::REPLAYS_VARIABLE;

use crate::checker::{Input, Target};
use crate::worker::Worker;

enum AnyMutator {
    Game(Mutator),
    Parser(parser::Mutator),
}

/// The state of a fuzz target.
pub struct Fuzzer {
    worker: Worker,
    mutator: AnyMutator,
    runs: u64,
    /// How many of the first inputs are the corpus, and when the time for those ends.
    replays: Option<(u64, Instant)>,
}

/// Calls the fuzzer of this process, which is made the first time.
pub fn with_fuzzer<T>(target: Target, call: impl FnOnce(&mut Fuzzer) -> T) -> T {
    thread_local!(static FUZZER: RefCell<Option<Fuzzer>> = const { RefCell::new(None) });
    FUZZER.with_borrow_mut(|fuzzer| call(fuzzer.get_or_insert_with(|| Fuzzer::new(target))))
}

impl Fuzzer {
    fn new(target: Target) -> Fuzzer {
        let replays = env::var(REPLAYS_VARIABLE).ok().and_then(|text| {
            let (count, milliseconds) = text.split_once(' ')?;
            Some((
                count.parse().ok()?,
                Instant::now() + Duration::from_millis(milliseconds.parse().ok()?),
            ))
        });
        let mutator = match target {
            Target::Game(problem) => AnyMutator::Game(Mutator::new(problem)),
            Target::Parser => AnyMutator::Parser(parser::Mutator::default()),
        };
        Fuzzer { worker: Worker::start(target), mutator, runs: 0, replays }
    }

    /// The input of some bytes. libFuzzer would replay a corpus for however long that takes, so what
    /// is left of it after its time is passed over, but for saved finds and other text.
    pub fn read(&mut self, bytes: &[u8]) -> Option<Input> {
        self.runs += 1;
        let is_late =
            self.replays.is_some_and(|(count, end)| self.runs <= count && Instant::now() > end);
        let is_text = bytes.first().is_some_and(u8::is_ascii_alphanumeric);
        (!is_late || is_text).then(|| self.worker.read(Some(self.runs), bytes))
    }

    /// Returns only if all is well.
    pub fn check(&mut self, input: &Input) {
        self.worker.check(input);
    }

    /// Changes some bytes, at times by libFuzzer's own `mutate`, and gives their new size.
    pub fn mutate(
        &mut self,
        input: (&mut [u8], usize),
        luck: u32,
        mutate: impl FnOnce(&mut [u8], usize) -> usize,
    ) -> usize {
        match &mut self.mutator {
            AnyMutator::Game(mutator) => mutator.mutate(input, luck, mutate),
            AnyMutator::Parser(mutator) => mutator.mutate(input, luck, mutate),
        }
    }
}
