//! What the probes are told, and what they write. `docs/watching.md` gives both formats.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use super::facets::{Facet, Shape, facets};
use super::outline::Outline;

/// The orders for one run.
pub struct Plan {
    /// How many times a site reports in one window.
    pub(super) limit: usize,
    /// How many probes fire in the first window. Each later window doubles the total.
    pub(super) window: usize,
    /// How many probes may fire before the program is ended.
    pub(super) fuel: usize,
    /// The most items to show of a list, or 0 to show no variable.
    pub(super) wide: usize,
    /// The same for each row of a table.
    pub(super) narrow: usize,
    /// The sites that report.
    pub(super) sites: Vec<usize>,
}

impl Plan {
    /// Every site of a program shows its variables, a few times.
    pub fn everything(outline: &Outline) -> Plan {
        let sites = (0..outline.sites.len()).collect();
        Plan { limit: 3, window: 100_000, fuel: 100_000, wide: 20, narrow: 8, sites }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan { limit, window, fuel, wide, narrow, sites } = self;
        write!(f, "{limit} {window} {fuel} {wide} {narrow}")?;
        sites.iter().try_for_each(|site| write!(f, " {site}"))
    }
}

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

/// One value that a variable had.
pub struct Variable {
    pub value: Value,
    pub facets: Vec<(Facet, Shape)>,
}

/// The variables in scope as a probe fired, by their index in [`Log::variables`].
pub struct Snapshot {
    pub site: usize,
    pub variables: Vec<usize>,
}

/// All that the probes saw in one run. A time is an index into the snapshots.
#[derive(Default)]
pub struct Log {
    pub snapshots: Vec<Snapshot>,
    pub variables: Vec<Variable>,
    /// The times at which a window began, the first aside.
    pub windows: Vec<usize>,
    pub ran_out: bool,
}

impl Log {
    /// Skips what it cannot read: a program may die in the middle of a line.
    pub fn parse(text: &str, sites: usize) -> Log {
        let mut log = Log::default();
        let mut latest: HashMap<&str, usize> = HashMap::new();
        let mut known: HashMap<&str, usize> = HashMap::new();
        for line in text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
            let mut fields = line.split('\t');
            match fields.next().unwrap_or_default() {
                "~" => log.windows.push(log.snapshots.len()),
                "!" => {
                    log.ran_out = true;
                    break;
                }
                site => {
                    let Some(site) = site.parse().ok().filter(|&site| site < sites) else {
                        continue;
                    };
                    let variable = |field| {
                        let Some((name, words)) = str::split_once(field, ' ') else {
                            return latest.get(field).copied();
                        };
                        let index = *known.entry(field).or_insert_with(|| log.add(name, words));
                        latest.insert(name, index);
                        Some(index)
                    };
                    let variables = fields.filter_map(variable).collect();
                    log.snapshots.push(Snapshot { site, variables });
                }
            }
        }
        log
    }

    fn add(&mut self, name: &str, words: &str) -> usize {
        let value = Value::parse(&mut words.split_whitespace(), 16).unwrap_or(Value::Other);
        self.variables.push(Variable { facets: facets(name, &value), value });
        self.variables.len() - 1
    }

    /// The facets in scope at a time, each with the index of its variable.
    pub fn facets(&self, time: usize) -> impl Iterator<Item = (usize, &Facet, &Shape)> {
        self.snapshots[time].variables.iter().flat_map(|&index| {
            self.variables[index].facets.iter().map(move |(facet, shape)| (index, facet, shape))
        })
    }

    /// The numbers in scope at a time.
    pub fn numbers(&self, time: usize) -> impl Iterator<Item = (&Rc<str>, i32)> {
        self.facets(time).filter_map(|(_, facet, shape)| match shape {
            Shape::Number(number) => Some((&facet.path, *number)),
            _ => None,
        })
    }

    /// The times at which a site fired.
    pub fn times(&self, site: usize) -> impl Iterator<Item = usize> {
        (0..self.snapshots.len()).filter(move |&time| self.snapshots[time].site == site)
    }
}
