//! The probes of a language with braces.

use std::cmp::Reverse;

use tree_sitter::Node;

use super::Insertions;
use super::sites::{Place, Survey};
use super::tree::{children, descendants};
use crate::locate::outline::SiteId;

/// How a language writes its probes.
pub struct Spelling<'a, 't> {
    /// The function that a probe calls which shows no locals. A leading `;` is left out in a condition.
    pub pass: &'a str,
    /// The probe that shows what is in scope at a statement.
    pub show: &'a dyn Fn(SiteId, Node<'t>) -> String,
    /// What goes first and last in a function, so that the path of calls is known.
    pub around_function: [&'a str; 2],
}

pub fn insertions<'t>(survey: &Survey<'t>, spelling: &Spelling<'_, 't>) -> Insertions {
    let (mut openings, mut closings) = (Insertions::new(), Vec::new());
    let mut wrap = |start, opening: String, end, closing: &str| {
        closings.push((end, Reverse(start), closing.to_owned()));
        openings.push((start, opening));
    };
    for &body in &survey.bodies {
        // A Java constructor must call the other one first, and a paused function is in no path.
        let call =
            children(body).into_iter().find(|it| it.kind() == "explicit_constructor_invocation");
        if !descendants(body)
            .iter()
            .any(|it| ["yield_expression", "await_expression"].contains(&it.kind()))
        {
            let [opening, closing] = spelling.around_function;
            wrap(
                call.map_or(body.start_byte() + 1, |it| it.end_byte()),
                opening.into(),
                body.end_byte() - 1,
                closing,
            );
        }
    }
    for (site, &(node, place)) in survey.outline.ids().zip(&survey.places) {
        let (start, end, pass) = (node.start_byte(), node.end_byte(), spelling.pass);
        let probe = || {
            if survey.outline[site].can_report {
                (spelling.show)(site, node)
            } else {
                format!("{pass}({site});")
            }
        };
        match place {
            Place::Before => wrap(start, probe(), end, ""),
            Place::Bare => wrap(start, format!("{{{}", probe()), end, "}"),
            Place::Condition => {
                wrap(start, format!("{}({site})&&(", pass.trim_start_matches(';')), end, ")")
            }
        }
    }
    // At one offset, what closes comes before what opens, and the inner before the outer. An empty
    // function has nothing in it to keep the two apart.
    closings.sort();
    let (empty, closings): (Vec<_>, Vec<_>) =
        closings.into_iter().partition(|(end, start, _)| *end == start.0);
    let plain = |(end, _, text)| (end, text);
    closings.into_iter().map(plain).chain(openings).chain(empty.into_iter().map(plain)).collect()
}
