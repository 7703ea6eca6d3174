//! Builds small changes into the copy, each behind a switch: `a < b` becomes `(on == 7 ? (a <= b) : a < b)`.

use tree_sitter::Node;

use super::changes::{Changer, repeatable};
use super::sites::{Survey, own_nodes};
use super::{Copy, Insertions};
use crate::locate::Slip;
use crate::locate::outline::{Feature, Kind, SiteId};

/// A change that a run can switch on.
pub struct Switch {
    /// From 1.
    pub number: usize,
    pub site: SiteId,
    pub line: usize,
    pub slip: Slip,
    /// The text that has the slip.
    pub code: String,
}

/// The switches of all statements but those on the `refused` lines, and what goes before and after any
/// probe at the same offset.
pub fn switches(
    survey: &Survey,
    copy: &Copy,
    variable: &str,
    refused: &[usize],
) -> (Vec<Switch>, [Insertions; 2]) {
    let (changer, outline) = (Changer::new(copy), &survey.outline);
    let (mut all, mut closings, mut openings) = (Vec::new(), Vec::new(), Vec::new());
    for (site, &(statement, _)) in outline.ids().zip(&survey.places) {
        let (own, nodes) = (&outline[site], own_nodes(statement));
        let is_refused = nodes.iter().any(|it| refused.contains(&line(*it)));
        if own.kind == Kind::Test
            || own.has(Feature::Input)
            || own.has(Feature::Output)
            || is_refused
        {
            continue;
        }
        let mut add = |node: Node, slip, code: &str| {
            let number = all.len() + 1;
            all.push(Switch { number, site, line: line(node), slip, code: code.to_owned() });
            format!("{variable}=={number}")
        };
        // A loop that changes nothing in its test would never end.
        let can_end =
            || outline.inside(site).any(|it| outline[it].writes.iter().any(|name| own.reads(name)));
        let repeat = repeatable(statement, copy).filter(|_| can_end()).map(|condition| {
            repeating(copy, statement, condition, &add(statement, Slip::Once, copy.code(condition)))
        });
        let (opening, closing): (Option<_>, Option<_>) = repeat.unzip();
        openings.extend(opening);
        for node in nodes.into_iter().filter(|&it| changer.may_change(it, statement)) {
            for (slip, new) in changer.changes(node, statement) {
                let is_on = add(node, slip, changer.quoted(node, slip, statement));
                let (opening, closing) = replacing(copy, node, &new, &is_on);
                openings.push(opening);
                closings.push(closing);
            }
        }
        closings.extend(closing);
    }
    (all, [closings, openings])
}

/// What goes before some code, and what goes after it, each with its offset.
type Wrapping = ((usize, String), (usize, String));

/// Puts a new text in a node's place while a switch is on.
fn replacing(copy: &Copy, node: Node, new: &str, is_on: &str) -> Wrapping {
    let (opening, closing) = match (copy.is_python(), node.kind().ends_with("statement")) {
        (false, false) => (format!("({is_on}?({new}):"), ")"),
        (false, true) => (format!("if({is_on}){{{new}}}else "), ""),
        (true, false) => (format!("(({new}) if {is_on} else "), ")"),
        (true, true) => (format!("if {is_on}: {new}\n{}else: ", copy.before_on_its_line(node)), ""),
    };
    ((node.start_byte(), opening), (node.end_byte(), closing.to_owned()))
}

/// Makes a loop of an `if` while a switch is on.
fn repeating(copy: &Copy, branch: Node, condition: Node, is_on: &str) -> Wrapping {
    let start = branch.start_byte();
    if !copy.is_python() {
        let closing = format!(" while({is_on}&&{});", copy.code(condition));
        return ((start, "do ".to_owned()), (branch.end_byte(), closing));
    }
    // The `if` becomes a part of the test: `while again and (1 if condition else 0):`.
    let (first, indent) = (format!("sharkfuzz_{start}"), copy.before_on_its_line(branch));
    let opening =
        format!("{first} = [1]\n{indent}while ({is_on} or {first} and {first}.pop()) and (1 ");
    ((start, opening), (condition.end_byte(), " else 0)".to_owned()))
}

fn line(node: Node) -> usize {
    node.start_position().row + 1
}
