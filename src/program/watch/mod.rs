//! Builds a copy of a program with probes in it, which show its variables as it runs.

mod java;
mod javascript;
mod native;
mod python;
mod sites;

use std::time::Duration;

use shark_harness::Case;
use shark_harness::watch::{Outline, Plan, Probed, Take};
use tree_sitter::Node;

use self::sites::{FUNCTIONS, Place, Survey, body, children, descendants, name};
use super::languages::Kind;
use super::source::{edited, parse};
use super::{Ending, Executable};

/// Fuel ends a run long before this, unless the program is stuck where no probe is.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// No solution is this long, and the work grows faster than the text.
const LONGEST_SOURCE: usize = 60_000;
/// Deeper nesting is a generated file's, and the survey is recursive.
const DEEPEST_NESTING: usize = 200;

/// Pieces of text, each with the offset at which it goes. At one offset, their order is kept.
type Insertions = Vec<(usize, String)>;

/// The text that gets the probes.
struct Copy<'t> {
    root: Node<'t>,
    text: &'t str,
    /// Whether to show more than globals. Locals are the likelier to be misread.
    with_locals: bool,
}

impl<'t> Copy<'t> {
    fn code(&self, node: Node) -> &'t str {
        &self.text[node.byte_range()]
    }

    /// The bodies of the functions called `main`.
    fn mains(&self) -> impl Iterator<Item = Node<'t>> {
        let is_main = |node: &Node| {
            FUNCTIONS.contains(&node.kind()) && name(*node, self.text).as_deref() == Some("main")
        };
        descendants(self.root).into_iter().filter(is_main).filter_map(body)
    }
}

/// The probes of a language with braces. `probe` is given a site, the node whose variables it
/// should show, and the offset.
fn in_braces<'t>(
    survey: &Survey<'t>,
    probe: impl Fn(usize, Option<Node<'t>>, usize) -> String,
) -> Insertions {
    let (mut insertions, mut open) = (Insertions::new(), Vec::<Node>::new());
    for &(site, place, shows) in &survey.places {
        let (node, at, brace) = match place {
            Place::Start(body) if survey.bare.contains(&body) => (body, body.start_byte(), "{"),
            Place::Start(body) => {
                // A Java constructor must call the other one first.
                let is_call = |it: &Node| it.kind() == "explicit_constructor_invocation";
                let call = children(body).into_iter().find(is_call);
                (body, call.map_or(body.start_byte() + 1, |call| call.end_byte()), "")
            }
            Place::After(statement) => (statement, statement.end_byte(), ""),
        };
        while let Some(body) = open.pop_if(|body| !sites::ancestors(node).any(|it| it == *body)) {
            insertions.push((body.end_byte(), "}".to_owned()));
        }
        open.extend((!brace.is_empty()).then_some(node));
        insertions.push((at, brace.to_owned() + &probe(site, shows.then_some(node), at)));
    }
    insertions.extend(open.iter().map(|body| (body.end_byte(), "}".to_owned())));
    insertions
}

/// The copy, built.
pub struct Probes {
    executable: Executable,
    outline: Outline,
    kind: Kind,
}

impl Probes {
    /// `None` for a command, for Rust, and for a text that the probes cannot be put into.
    pub fn build(original: &Executable) -> Option<Probes> {
        let source = original.source().filter(|it| it.text.len() <= LONGEST_SOURCE)?;
        let (kind, text, mut tree) = (source.language.kind, &source.text, source.tree());
        if matches!(kind, Kind::C | Kind::Cpp) {
            tree = parse(source.language, &native::with_plain_loops(tree.root_node(), text));
        }
        let root = tree.root_node();
        if kind == Kind::Rust || sites::depth(root) > DEEPEST_NESTING {
            return None;
        }
        let may_follow: fn(Node, &str) -> bool =
            if kind == Kind::Java { java::may_follow } else { |_, _| true };
        let survey = Survey::of(root, text, may_follow);

        let build = |with_locals| {
            let copy = Copy { root, text, with_locals };
            let (insertions, files) = match kind {
                Kind::Python => (python::insertions(&survey, &copy), python::FILES),
                Kind::JavaScript => (javascript::insertions(&survey, &copy), javascript::FILES),
                Kind::Java => (java::insertions(&survey, &copy), java::FILES),
                _ => (native::insertions(&survey, &copy, kind == Kind::Cpp), native::FILES),
            };
            let replacements = insertions.into_iter().map(|(at, text)| (at..at, text)).collect();
            let text = edited(text, replacements);
            original.rebuilt(&text, files).ok()
        };
        let is_compiled = matches!(kind, Kind::C | Kind::Cpp | Kind::Java);
        let executable = build(true).or_else(|| is_compiled.then(|| build(false))?)?;
        Some(Probes { executable, outline: survey.outline, kind })
    }
}

impl Probed for Probes {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn most_fuel(&self) -> usize {
        if self.kind == Kind::Python { 2_000_000 } else { 30_000_000 }
    }

    fn run(&self, case: &Case, plan: &Plan) -> Option<Take> {
        let run = self.executable.run_probed(&case.to_string(), &format!("{plan}\n"), TIME_LIMIT);
        let run = run.ok()?;
        // One run like this is wait enough.
        if run.ending == Ending::TimeLimit {
            return None;
        }
        let answer = run.answer.filter(|_| run.ending == Ending::Exited);
        Some((String::from_utf8_lossy(&run.probes).split_once('\n')?.1.to_owned(), answer))
    }
}
