//! Python's probes find the variables and the path of calls themselves.

use tree_sitter::Node;

use super::sites::{Place, Survey};
use super::tree::children;
use super::{Copy, Insertions, original_lines};

pub const FILES: &[(&str, &str)] =
    &[("sharkfuzz_probe.py", include_str!("probes/sharkfuzz_probe.py"))];

/// `others` go in as well, and may add lines.
pub fn insertions(survey: &Survey, copy: &Copy, others: &Insertions) -> Insertions {
    // What parts a statement from a new one before it.
    let separator = |statement: Node| {
        let before = &copy.text[..statement.start_byte()];
        let indent = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
        if indent.trim().is_empty() { format!("\n{indent}") } else { "; ".to_owned() }
    };
    let statements = children(copy.root);
    let future = statements.iter().rposition(|it| it.kind() == "future_import_statement");
    let Some(&first) = statements.get(future.map_or(0, |future| future + 1)) else {
        return Vec::new();
    };
    let mut insertions = vec![(first.start_byte(), separator(first))];
    for (site, &(node, place)) in survey.outline.ids().zip(&survey.places) {
        let (start, probe) = (node.start_byte(), format!("sharkfuzz_at({site})"));
        match place {
            Place::Condition => {
                insertions.extend([(start, probe + " or ("), (node.end_byte(), ")".to_owned())])
            }
            _ => insertions.push((start, probe + &separator(node))),
        }
    }
    let site_of = |line| survey.outline.site_at(line).map_or(0, |site| site.0);
    let sites: Vec<usize> = original_lines(copy.text, &[&insertions[..], others].concat())
        .into_iter()
        .map(site_of)
        .collect();
    let (count, import) = (
        survey.outline.sites.len(),
        "from sharkfuzz_probe import at as sharkfuzz_at, start as sharkfuzz_start",
    );
    insertions[0]
        .1
        .insert_str(0, &format!("{import}; sharkfuzz_on = sharkfuzz_start({count}, {sites:?})"));
    insertions
}
