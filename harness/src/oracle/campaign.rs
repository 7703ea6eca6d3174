//! One loop that spreads cases over threads, with a result that does not depend on their number.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// The number of threads that keeps every core busy.
pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Tests items until one gives a find. Gives the earliest find, and each thread's state.
///
/// Items are handed out in order and a test that has begun is finished, so every item before the
/// find has been tested.
pub fn first_find<Item, State: Send, Find: Send>(
    jobs: usize,
    items: impl Iterator<Item = Item> + Send,
    start: impl Fn() -> State + Sync,
    test: impl Fn(&mut State, Item) -> Option<Find> + Sync,
) -> (Option<Find>, Vec<State>) {
    let items = Mutex::new(items.fuse().enumerate());
    let found = AtomicBool::new(false);
    let next = || if found.load(Ordering::Relaxed) { None } else { items.lock().unwrap().next() };
    let work = || {
        // A thread leaves at a find, at the end of the items, or by a panic. Each ends the others.
        let _last = SetOnDrop(&found);
        let mut state = start();
        let find = std::iter::from_fn(next)
            .find_map(|(place, item)| Some((place, test(&mut state, item)?)));
        (find, state)
    };
    let (finds, states): (Vec<_>, Vec<_>) = thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined.map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).unzip()
    });
    let earliest = finds.into_iter().flatten().min_by_key(|&(place, _)| place);
    (earliest.map(|(_, find)| find), states)
}

/// Maps items on threads, up to the first that fails. Gives the outputs before that one in order, and its failure.
pub fn map_in_order<Item, Output: Send, Failure: Send>(
    jobs: usize,
    items: impl Iterator<Item = Item> + Send,
    map: impl Fn(Item) -> Result<Output, Failure> + Sync,
) -> (Vec<Output>, Option<Failure>) {
    let keep = |outputs: &mut Vec<_>, (place, item)| {
        map(item).map(|output| outputs.push((place, output))).err().map(|failure| (place, failure))
    };
    let (failure, outputs) = first_find(jobs, items.enumerate(), Vec::new, keep);
    let mut outputs: Vec<(usize, Output)> = outputs.into_iter().flatten().collect();
    outputs.sort_by_key(|&(place, _)| place);
    outputs.truncate(failure.as_ref().map_or(usize::MAX, |&(place, _)| place));
    (outputs.into_iter().map(|(_, output)| output).collect(), failure.map(|(_, failure)| failure))
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
