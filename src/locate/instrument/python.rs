//! Python's probes find the variables themselves.

use tree_sitter::Node;

use super::sites::{Place, Survey, children};
use super::{Copy, Insertions};

pub const FILES: &[(&str, &str)] =
    &[("sharkfuzz_probe.py", include_str!("probes/sharkfuzz_probe.py"))];

pub fn insertions(survey: &Survey, copy: &Copy) -> Insertions {
    // What parts a statement from a new one beside it.
    let separator = |statement: Node| {
        let before = &copy.text[..statement.start_byte()];
        let indent = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
        if indent.trim().is_empty() { format!("\n{indent}") } else { "; ".to_owned() }
    };
    let statements = children(copy.root);
    let future = statements.iter().rposition(|it| it.kind() == "future_import_statement");
    let Some(first) = statements.get(future.map_or(0, |future| future + 1)) else {
        return Vec::new();
    };
    let start = format!(
        "from sharkfuzz_probe import at as sharkfuzz_at, start as sharkfuzz_start; sharkfuzz_start({})",
        survey.outline.sites.len()
    );
    let mut insertions = vec![(first.start_byte(), start + &separator(*first))];
    for &(site, place, _) in &survey.places {
        let probe = format!("sharkfuzz_at({site})");
        insertions.extend(match place {
            Place::Start(body) => {
                children(body).first().map(|&first| (first.start_byte(), probe + &separator(first)))
            }
            Place::After(statement) if statement.start_byte() < first.start_byte() => None,
            Place::After(statement) => {
                let is_simple = children(statement).iter().all(|part| part.kind() != "block");
                let separator = if is_simple { "; ".to_owned() } else { separator(statement) };
                Some((statement.end_byte(), separator + &probe))
            }
        });
    }
    insertions
}
