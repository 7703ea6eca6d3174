//! The state of a game's fuzz target. A process fuzzes one game, on one thread.

use std::any::Any;
use std::cell::RefCell;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs, process};

use shark_harness::Game;
use shark_harness::oracle::{Census, Lockstep, Mutator, Trial};

use crate::finds;

/// Names a folder in which each process keeps its census.
const CENSUS_VARIABLE: &str = "SHARKFUZZ_CENSUS";

struct Target<G: Game> {
    lockstep: Lockstep<G>,
    census: Census<G>,
    file: Option<PathBuf>,
    saved: Instant,
}

thread_local! {
    static TARGET: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
    static MUTATOR: RefCell<Mutator> = RefCell::default();
}

/// Compares a trial.
///
/// # Panics
/// On a find.
pub fn check<G: Game>(trial: &Trial<G>) {
    let start = || {
        let file = |folder| PathBuf::from(folder).join(process::id().to_string());
        let (lockstep, census) = (Lockstep::<G>::new(finds::planted::<G>()), Census::default());
        let file = env::var_os(CENSUS_VARIABLE).map(file);
        Box::new(Target { lockstep, census, file, saved: Instant::now() }) as _
    };
    TARGET.with_borrow_mut(|target| {
        let target = target.get_or_insert_with(start).downcast_mut().expect("one game a process");
        let Target::<G> { lockstep, census, file, saved } = target;
        if let Some(difference) = census.compare(lockstep, trial) {
            panic!("{difference}\n{trial}");
        }
        // libFuzzer ends its process without warning, so the census is saved as it grows.
        if let Some(file) = file.as_ref().filter(|_| saved.elapsed() > Duration::from_millis(100)) {
            fs::write(file, census.save()).expect("the census folder is writable");
            *saved = Instant::now();
        }
    });
}

/// [`Mutator::mutate`], with this process's mutator.
pub fn mutate<G: Game>(
    input: (&mut [u8], usize),
    luck: u32,
    mutate: impl FnOnce(&mut [u8], usize) -> usize,
) -> usize {
    MUTATOR.with_borrow_mut(|mutator| mutator.mutate::<G>(input, luck, mutate))
}
