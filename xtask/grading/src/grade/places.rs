//! How well a report's locations fit the lines that are known to be faulty.

use serde_json::Value;

pub struct Places {
    /// Whether some location's `lines` holds a faulty line,
    pub is_listed: bool,
    /// and whether some location's `marked` does.
    pub is_marked: bool,
    /// Whether each faulty line lies in some location's code.
    pub has_all: bool,
    /// Whether it gives a name or a rule.
    pub is_explained: bool,
    /// Whether it tells of a slip that one change undoes, or of something that the code never does.
    pub has_slip: bool,
    /// Whether it says something that holds every time that a step goes wrong.
    pub has_pattern: bool,
    /// The length of each location's `lines`.
    pub lengths: Vec<u64>,
    /// How many locations have no faulty line in any of their code.
    pub strays: usize,
}

impl Places {
    pub fn of(report: &Value, faulty: &[usize]) -> Places {
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let locations = list(&report["locations"]);
        let ends = |span: &Value| [0, 1].map(|end| span[end].as_u64().unwrap_or_default());
        let holds =
            |span: &Value, line: usize| (ends(span)[0]..=ends(span)[1]).contains(&(line as u64));
        let has = |location: &Value, line| {
            holds(&location["lines"], line)
                || list(&location["other_lines"]).iter().any(|span| holds(span, line))
        };
        let some = |test: &dyn Fn(&Value, usize) -> bool| {
            locations.iter().any(|it| faulty.iter().any(|&line| test(it, line)))
        };
        Places {
            is_listed: some(&|location, line| holds(&location["lines"], line)),
            is_marked: some(&|location, line| list(&location["marked"]).contains(&line.into())),
            has_all: faulty.iter().all(|&line| locations.iter().any(|it| has(it, line))),
            is_explained: !list(&report["diagnosis"]).is_empty()
                || report["sibling"].is_string()
                || locations.iter().any(|it| it["rule"].is_string()),
            has_slip: locations
                .iter()
                .any(|it| it["tried"].is_string() || it["omission"].is_string()),
            has_pattern: locations.iter().any(|it| {
                it["when"].is_string()
                    || it["pattern"].as_str().is_some_and(|it| it.starts_with("All "))
            }),
            lengths: locations
                .iter()
                .map(|it| ends(&it["lines"]))
                .map(|[first, last]| last + 1 - first)
                .collect(),
            strays: locations.iter().filter(|it| faulty.iter().all(|&line| !has(it, line))).count(),
        }
    }
}

pub fn print_summary(all: &[&Places]) {
    let mut lengths: Vec<u64> = all.iter().flat_map(|it| it.lengths.clone()).collect();
    lengths.sort_unstable();
    let Some(median) = lengths.get(lengths.len() / 2) else { return };
    let share = |what: &str, test: fn(&Places) -> bool| {
        let part = all.iter().filter(|it| test(it)).count();
        println!("{:5.1}% ({part}) {what}", 100.0 * part as f64 / all.len() as f64);
    };
    println!("\nOf {} wrong programs whose faulty lines are known:", all.len());
    share(&format!("have one in some `lines`, whose median length is {median}"), |it| it.is_listed);
    share("have one in some `marked`", |it| it.is_marked);
    share("have each in some `lines` or `other_lines`", |it| it.has_all);
    share("get a name or a rule", |it| it.is_explained);
    share("get one of those, or their slip or omission told", |it| it.is_explained || it.has_slip);
    share("get one of those, or what holds of every wrong round", |it| {
        it.is_explained || it.has_slip || it.has_pattern
    });
    let strays: usize = all.iter().map(|it| it.strays).sum();
    println!("{strays} of their {} locations hold none of those lines.", lengths.len());
}
