//! What a campaign has reached.

use crate::table::table;

/// Names, each with a number.
pub type Counts = Vec<(String, u64)>;

/// Counts of the cases that agreed. What is listed with a count of 0 was sought and not reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// All of them, apart from the sharp set.
    pub cases: u64,
    /// Those that reach the event that is hunted.
    pub on_event: u64,
    /// The games that reached each event, of a sample.
    pub events: Counts,
    /// The highest value of each count, in that sample.
    pub peaks: Counts,
    /// The games of each N that must come.
    pub sizes: Counts,
    /// The calls of each kind.
    pub calls: Counts,
    /// The cases of each class.
    pub classes: Counts,
    /// The nanoseconds that those took.
    pub nanos: Counts,
}

impl Census {
    pub(crate) fn to_json(&self) -> String {
        let Census { cases, on_event, events, peaks, sizes, calls, classes, nanos } = self;
        serde_json::json!([cases, on_event, events, peaks, sizes, calls, classes, nanos])
            .to_string()
    }

    pub(crate) fn from_json(text: &str) -> Option<Census> {
        let (cases, on_event, events, peaks, sizes, calls, classes, nanos) =
            serde_json::from_str(text).ok()?;
        Some(Census { cases, on_event, events, peaks, sizes, calls, classes, nanos })
    }

    /// Adds that of another worker.
    pub fn add(&mut self, other: Census) {
        (self.cases, self.on_event) = (self.cases + other.cases, self.on_event + other.on_event);
        merge(&mut self.peaks, other.peaks, u64::max);
        for (sum, counts) in [
            (&mut self.events, other.events),
            (&mut self.sizes, other.sizes),
            (&mut self.calls, other.calls),
            (&mut self.classes, other.classes),
            (&mut self.nanos, other.nanos),
        ] {
            merge(sum, counts, u64::saturating_add);
        }
    }

    pub(crate) fn print(&self, target: &str) {
        let rows = |counts: &Counts| {
            counts.iter().map(|(name, count)| [name.clone(), count.to_string()]).collect::<Vec<_>>()
        };
        for (what, unit, counts) in [
            ("event", "games of a sample", &self.events),
            ("count", "highest", &self.peaks),
            ("call", "made", &self.calls),
        ] {
            if !counts.is_empty() {
                table([&format!("{target}: {what}"), unit], rows(counts));
            }
        }
        let total = self.nanos.iter().map(|(_, nanos)| nanos).sum::<u64>().max(1);
        let classes = self.classes.iter().zip(&self.nanos).map(|((name, cases), (_, nanos))| {
            [name.clone(), cases.to_string(), format!("{}%", 100 * nanos / total)]
        });
        if !self.classes.is_empty() {
            table([&format!("{target}: class"), "cases", "time"], classes);
        }
    }
}

fn merge(sum: &mut Counts, other: Counts, combine: fn(u64, u64) -> u64) {
    if sum.is_empty() {
        *sum = other;
    } else {
        sum.iter_mut().zip(other).for_each(|((_, sum), (_, count))| *sum = combine(*sum, count));
    }
}
