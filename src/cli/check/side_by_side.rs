//! Work on all cores, whose results are taken in order as they come.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// No more work is begun once `take` has failed.
pub fn side_by_side<'i, Item: Sync, Done: Send, Error>(
    jobs: usize,
    items: &'i [Item],
    work: impl Fn(&'i Item) -> Done + Sync,
    mut take: impl FnMut(&'i Item, Done) -> Result<(), Error>,
) -> Result<(), Error> {
    let (begun, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, jobs.min(items.len())) {
            let indices = std::iter::repeat_with(|| begun.fetch_add(1, Ordering::Relaxed));
            scope.spawn(move || {
                indices
                    .take_while(|&index| index < items.len())
                    .try_for_each(|index| sender.send((index, work(&items[index]))).ok())
            });
        }
        let (mut waiting, mut next) = (HashMap::new(), 0);
        for (index, done) in receiver {
            waiting.insert(index, done);
            while let Some(done) = waiting.remove(&next) {
                take(&items[next], done)?;
                next += 1;
            }
        }
        Ok(())
    })
}
