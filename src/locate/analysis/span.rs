//! Turns a stretch of a run into the lines that ran in it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Film;
use super::log::{Log, Snapshot};
use super::outline::{Lines, Mark, Outline, Site, holds, hull, length};
use super::pieces::SCREENFUL;

/// A run, with the calls that were open at each time.
pub struct Calls<'a> {
    outline: &'a Outline,
    log: &'a Log,
    /// The functions whose entry is reported.
    watched: Vec<usize>,
    /// Each call as the time of its entry.
    stacks: Vec<Vec<usize>>,
}

impl<'a> Calls<'a> {
    pub fn new(outline: &'a Outline, film: &'a Film) -> Calls<'a> {
        let entries = film.sites.iter().map(|&site| &outline.sites[site]);
        let entries = entries.filter(|site| site.mark == Mark::Entry);
        let (log, watched) = (&film.log, entries.filter_map(|site| site.function).collect());
        let function = |time: usize| outline.sites[log.snapshots[time].site].function;
        let mut stack: Vec<usize> = Vec::new();
        let stack_at = |time: usize| {
            let is_entry = outline.sites[log.snapshots[time].site].mark == Mark::Entry;
            let is_open = |&call: &usize| match (function(call), function(time)) {
                (Some(open), Some(now)) if is_entry => {
                    open != now && outline.reach(&[open]).contains(&now)
                }
                (open, now) => open == now,
            };
            // The language itself calls what nothing names, from wherever the program is.
            let is_implicit = is_entry && function(time).is_some_and(|it| outline.is_implicit(it));
            let is_other = |&call: &usize| function(call) != function(time);
            let caller = if is_implicit {
                stack.iter().rposition(is_other)
            } else {
                stack.iter().rposition(is_open)
            };
            stack.truncate(caller.map_or(0, |caller| caller + 1));
            stack.extend(is_entry.then_some(time));
            stack.clone()
        };
        Calls { outline, log, watched, stacks: (0..log.snapshots.len()).map(stack_at).collect() }
    }

    pub fn site(&self, time: usize) -> &'a Site {
        &self.outline.sites[self.log.snapshots[time].site]
    }

    /// The line that had just run, or was just about to.
    pub fn line(&self, time: usize) -> usize {
        let site = self.site(time);
        site.lines[usize::from(site.mark == Mark::After)]
    }

    /// How many calls stay open from one time to the other.
    pub fn depth(&self, from: usize, to: usize) -> usize {
        self.stacks[from].iter().zip(&self.stacks[to]).take_while(|(a, b)| a == b).count()
    }

    /// The end of the statement before the one that holds `to`, in the call that `from` shares.
    pub fn statement_before(&self, from: usize, to: usize) -> usize {
        let depth = self.depth(from, to);
        (from..to).rfind(|&time| self.stacks[time].len() == depth).unwrap_or(from)
    }

    /// The end of the statement that holds `to`, in the call that `from` shares.
    pub fn statement_end(&self, from: usize, to: usize) -> usize {
        let depth = self.depth(from, to);
        let is_within = |&time: &usize| self.stacks[time].get(depth) == self.stacks[to].get(depth);
        let is_deeper = self.stacks[to].len() > depth;
        (to..self.stacks.len()).take_while(|it| is_deeper && is_within(it)).last().unwrap_or(to)
    }

    /// The last time before `to` at which the program was not yet setting out on what it did then.
    pub fn before(&self, to: usize) -> usize {
        let is_trifle = |time| {
            let site = self.site(time);
            site.calls.is_empty() && length(site.lines) == 1
        };
        match self.stacks[to].last() {
            Some(&entry) if (entry + 1..to).all(is_trifle) => entry.saturating_sub(1),
            _ => to.saturating_sub(1),
        }
    }

    /// The statement that ends at a time, with the one-line statements on both sides of it.
    pub fn around(&self, time: usize) -> Vec<Lines> {
        let is_trifle = |&it: &usize| {
            let site = self.site(it);
            site.mark == Mark::After && site.calls.is_empty() && length(site.lines) == 1
        };
        let before = self.before(time);
        let first = (0..=before)
            .rev()
            .take(3)
            .take_while(is_trifle)
            .last()
            .map_or(before, |it| it.max(1) - 1);
        let end = self.statement_end(before, time);
        let last = (end + 1..self.stacks.len()).take(3).take_while(is_trifle).last();
        self.between(Some(first), last.unwrap_or(end))
    }

    /// The end of the first statement after `from` that loops or calls.
    pub fn first_deed(&self, from: usize, to: usize) -> Option<usize> {
        let (depth, out) = (self.depth(from, to), self.way_out(from, to));
        let rounds = self.outline.sites[self.outline.longest_loop()?].lines;
        let is_lasting = |&site: &usize| {
            let site = &self.outline.sites[site];
            site.mark == Mark::Entry || site.mark == Mark::Pass && holds(site.lines, rounds)
        };
        let within = self.outline.around(self.log.snapshots[out].site).find(is_lasting);
        let past = self.site(out).lines[0];
        (out + 1..=to).find(|&time| {
            let site = self.site(time);
            let is_deed = !site.calls.is_empty() || length(site.lines) > 1;
            self.stacks[time].len() == depth
                && site.mark == Mark::After
                && site.within == within
                && site.lines[0] > past
                && is_deed
        })
    }

    /// The lines that ran after `from`, or from the start, and up to `to`.
    pub fn between(&self, from: Option<usize>, to: usize) -> Vec<Lines> {
        let depth =
            from.map_or(self.stacks[0].len().min(self.stacks[to].len()), |it| self.depth(it, to));
        let (mut own, mut named, mut entered) = (None::<Lines>, Vec::new(), Vec::new());
        let mut lines = Vec::new();
        for time in from.unwrap_or(0)..=to {
            let site = self.site(time);
            let level = self.stacks[time].len();
            if site.mark == Mark::Entry && level >= depth && time < to {
                // A long function counts only as far as it has run.
                let is_open = self.stacks[to].get(level - 1) == Some(&time);
                let is_long = length(site.lines) > SCREENFUL || from.is_none();
                let mut inside = (time..=to).rfind(|&it| self.stacks[it].len() == level);
                inside = inside.filter(|_| is_open && is_long);
                lines.push([site.lines[0], inside.map_or(site.lines[1], |it| self.line(it))]);
                entered.extend(site.function.filter(|_| inside.is_none()));
            }
            let is_begun = from.is_some_and(|from| {
                let first_out = (from..=to).find(|&it| self.stacks[it].len() <= depth);
                let is_around = holds(site.lines, self.site(first_out.unwrap_or(from)).lines);
                time == from || time < to && site.mark == Mark::After && is_around
            });
            if is_begun || site.mark == Mark::Entry {
                continue;
            }
            named.extend(&site.calls);
            if level <= depth && (site.mark == Mark::After || time < to) {
                let ran = if site.mark == Mark::Pass { [site.lines[0]; 2] } else { site.lines };
                own = Some(own.map_or(ran, |own| hull(own, ran)));
            }
        }
        lines.extend(own);
        named.extend(entered.iter().flat_map(|&it| &self.outline.functions[it].calls));
        lines.extend(self.unwatched(&named));
        if lines.is_empty() {
            // The statement that was under way, such as one that passes a board from call to call.
            let end = (to..self.stacks.len()).find(|&time| self.stacks[time].len() <= depth);
            lines.extend(end.map(|end| self.statement(end)).unwrap_or_default());
            if let Some(from) = from.filter(|&from| from < to && self.site(to).mark == Mark::Pass) {
                // A loop came round with nothing more done.
                let (last, end) =
                    (self.line(self.way_out(from, to).min(to - 1)), self.site(to).lines[1]);
                return vec![[last.min(end), end]];
            }
        }
        lines
    }

    /// The statement that ends at a time, and what it calls unseen.
    pub fn statement(&self, time: usize) -> Vec<Lines> {
        let site = self.site(time);
        let own = if site.mark == Mark::Pass { [site.lines[0]; 2] } else { site.lines };
        [own].into_iter().chain(self.unwatched(&site.calls)).collect()
    }

    /// The statement that ends at a time, and all that it calls, the longest first. A short function
    /// that it stands in counts whole.
    pub fn deed(&self, time: usize) -> Vec<Lines> {
        let (site, functions) = (self.site(time), &self.outline.functions);
        let around =
            site.function.map(|it| functions[it].lines).filter(|&it| length(it) <= SCREENFUL);
        let loops =
            self.outline.around(self.log.snapshots[time].site).map(|it| &self.outline.sites[it]);
        let statement = loops.filter(|it| it.mark == Mark::Pass).last().unwrap_or(site).lines;
        let called = self.outline.reach(&site.calls).into_iter().map(|it| functions[it].lines);
        let mut lines: Vec<Lines> = called.collect();
        lines.sort_by_key(|&it| Reverse(length(it)));
        let own = around.unwrap_or(statement);
        let reads = |lines| self.outline.sites.iter().any(|it| it.reads && holds(lines, it.lines));
        lines.insert(
            lines
                .iter()
                .take_while(|&&it| {
                    length(it) >= length(statement)
                        && (!self.outline.has_loop(statement) || !reads(it))
                })
                .count(),
            own,
        );
        lines
    }

    /// The statement that was begun after a time, and never ended.
    pub fn unfinished(&self, time: usize) -> Vec<Lines> {
        let last = self.site(time);
        let within = if last.mark == Mark::After {
            last.within
        } else {
            Some(self.log.snapshots[time].site)
        };
        let follows = |site: &&Site| {
            site.mark == Mark::After && site.within == within && site.lines[1] > self.line(time)
        };
        let next = self.outline.sites.iter().filter(follows).min_by_key(|site| site.lines[0]);
        next.map_or(Vec::new(), |it| {
            [it.lines].into_iter().chain(self.unwatched(&it.calls)).collect()
        })
    }

    /// The two statements that end at or after these times, in the call that they share, and the
    /// lines between them.
    pub fn gap(&self, from: usize, to: usize) -> Option<Lines> {
        let depth = self.depth(from, to);
        let end = |time| (time..self.stacks.len()).find(|&it| self.stacks[it].len() <= depth);
        let (first, last) = (self.line(end(from)?), self.site(end(to)?).lines[0]);
        Some([first.min(last), first.max(last)])
    }

    /// The time at which the statement that holds `from` is over, in the call that `to` shares.
    pub fn way_out(&self, from: usize, to: usize) -> usize {
        let depth = self.depth(from, to);
        (from..to).find(|&time| self.stacks[time].len() == depth).unwrap_or(to)
    }

    /// The functions that these lead to and that run too often to be watched, or have no probe.
    fn unwatched(&self, functions: &[usize]) -> Vec<Lines> {
        let is_unwatched = |function: &usize| !self.watched.contains(function);
        let named: Vec<usize> = functions.iter().copied().filter(is_unwatched).collect();
        let reached = self.outline.reach(&named).into_iter().filter(is_unwatched);
        reached.map(|function| self.outline.functions[function].lines).collect()
    }
}

/// The loop that made passes through the last two windows without being begun anew, or else the
/// function that kept calling itself.
pub fn endless(outline: &Outline, log: &Log) -> Option<Vec<Lines>> {
    let whole = log.windows.len().checked_sub(2)?;
    let fired =
        |times: &[_]| -> BTreeSet<usize> { times.iter().map(|it: &Snapshot| it.site).collect() };
    let recent = fired(&log.snapshots[log.windows[whole]..]);
    let latest = fired(&log.snapshots[log.windows[whole + 1]..]);
    let is_endless = |site: &Site| match (site.mark, site.function) {
        (Mark::Pass, _) => site.within.is_none_or(|around| !recent.contains(&around)),
        (Mark::Entry, Some(function)) => {
            outline.reach(&outline.functions[function].calls).contains(&function)
        }
        _ => false,
    };
    let running = recent.iter().filter(|site| latest.is_empty() || latest.contains(site));
    let running = running.map(|&site| &outline.sites[site]).filter(|site| is_endless(site));
    let site = running.min_by_key(|site| site.mark != Mark::Pass)?;
    let entries =
        recent.iter().map(|&site| &outline.sites[site]).filter(|it| it.mark == Mark::Entry);
    Some([site.lines].into_iter().chain(entries.map(|entry| entry.lines)).collect())
}
