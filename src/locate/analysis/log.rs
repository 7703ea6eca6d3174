//! Reads what the probes wrote. `docs/watching.md` gives the format.

use std::collections::HashMap;

use super::facets::{Facet, Shape, facets};
use crate::locate::outline::SiteId;

/// The probes nest no deeper, so a deeper text is damaged.
const DEEPEST_VALUE: usize = 16;

/// A variable's value, in any language.
pub enum Value {
    Number(i32),
    /// Such as `None`.
    Other,
    List(Vec<Value>),
    Record(Vec<(String, Value)>),
    Map(Vec<(Value, Value)>),
}

impl Value {
    /// `None` at a closing bracket.
    fn parse<'a>(words: &mut impl Iterator<Item = &'a str>, depth: usize) -> Option<Value> {
        let deeper = depth.checked_sub(1)?;
        Some(match words.next()? {
            "]" | "}" | ">" => return None,
            "[" => Value::List(std::iter::from_fn(|| Value::parse(words, deeper)).collect()),
            "{" => {
                let field = || {
                    let name = words.next().filter(|&name| name != "}")?;
                    Some((name.to_owned(), Value::parse(words, deeper)?))
                };
                Value::Record(std::iter::from_fn(field).collect())
            }
            "<" => {
                let entry = || Some((Value::parse(words, deeper)?, Value::parse(words, deeper)?));
                Value::Map(std::iter::from_fn(entry).collect())
            }
            word => word.parse().map_or(Value::Other, Value::Number),
        })
    }
}

/// A place in [`Log::snapshots`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub usize);

/// A place in [`Log::values`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ValueId(pub usize);

/// One report of a probe.
pub struct Snapshot {
    /// The statement that each running function is in, the outermost first. The last is the probe's.
    pub path: Vec<SiteId>,
    /// The sites that have run since the report before, that one included.
    pub ran: Vec<SiteId>,
    /// The values of the variables in scope.
    pub values: Vec<ValueId>,
}

impl Snapshot {
    pub fn site(&self) -> SiteId {
        self.path[self.path.len() - 1]
    }
}

/// All that the probes saw in one run.
#[derive(Default)]
pub struct Log {
    pub snapshots: Vec<Snapshot>,
    /// Each value that some variable had, taken apart.
    pub values: Vec<Vec<(Facet, Shape)>>,
    /// If the fuel ran out: where, and what ran on the second half of it.
    pub out_of_fuel: Option<Snapshot>,
    /// Where a signal ended the program.
    pub crash: Option<Snapshot>,
}

impl Log {
    /// Skips what it cannot read: a program may die in the middle of a line.
    pub fn parse(text: &str, site_count: usize) -> Log {
        let mut log = Log::default();
        let (mut latest, mut known) =
            (HashMap::<&str, ValueId>::new(), HashMap::<&str, ValueId>::new());
        let sites = |text: &str| -> Option<Vec<SiteId>> {
            text.split_whitespace()
                .map(|word| word.parse().ok().filter(|&site| site < site_count).map(SiteId))
                .collect()
        };
        for line in text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
            let mut fields = line.trim_start_matches(['~', '!', 'x']).split('\t');
            let (Some(path), Some(ran)) =
                (fields.next().and_then(sites), fields.next().and_then(sites))
            else {
                continue;
            };
            let value = |field| {
                let Some((name, words)) = str::split_once(field, ' ') else {
                    return latest.get(field).copied();
                };
                let id = *known.entry(field).or_insert_with(|| log.add(name, words));
                latest.insert(name, id);
                Some(id)
            };
            let snapshot = Snapshot { path, ran, values: fields.filter_map(value).collect() };
            match line.as_bytes()[0] {
                _ if snapshot.path.is_empty() => {}
                b'!' => log.out_of_fuel = Some(snapshot),
                b'x' => log.crash = Some(snapshot),
                b'~' => {}
                _ => log.snapshots.push(snapshot),
            }
        }
        log
    }

    fn add(&mut self, name: &str, words: &str) -> ValueId {
        let value =
            Value::parse(&mut words.split_whitespace(), DEEPEST_VALUE).unwrap_or(Value::Other);
        self.values.push(facets(name, &value));
        ValueId(self.values.len() - 1)
    }

    pub fn times(&self) -> impl DoubleEndedIterator<Item = Time> + use<> {
        (0..self.snapshots.len()).map(Time)
    }

    /// The facets in scope at a time. Of two with one name, the inner comes last.
    pub fn facets(&self, time: Time) -> impl DoubleEndedIterator<Item = (ValueId, &Facet, &Shape)> {
        let of_value =
            |&id: &ValueId| self.values[id.0].iter().map(move |(facet, shape)| (id, facet, shape));
        self[time].values.iter().flat_map(of_value)
    }

    /// One of them.
    pub fn facet(&self, time: Time, wanted: &Facet) -> Option<(ValueId, &Shape)> {
        self.facets(time).rfind(|(_, facet, _)| *facet == wanted).map(|(id, _, shape)| (id, shape))
    }
}

impl std::ops::Index<Time> for Log {
    type Output = Snapshot;

    fn index(&self, time: Time) -> &Snapshot {
        &self.snapshots[time.0]
    }
}
