//! Builds a copy of a program with probes in it, which show its variables as it runs.

mod java;
mod javascript;
mod native;
mod python;
mod sites;
#[cfg(test)]
mod tests;

use std::time::Duration;

use shark_harness::Case;
use tree_sitter::Node;

use self::sites::{FUNCTIONS, Place, Survey, body, children, descendants, name};
use super::Subject;
use super::analysis::{Outline, Plan, Probed, Take};
use crate::program::language::Probes as Kind;
use crate::program::syntax::edited;
use crate::program::{Ending, Error, Executable, Request, Start};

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
    with_files: bool,
    with_count: bool,
    luck: u64,
}

impl Probes {
    /// `None` for a command, a language without probes, and a text that they cannot be put into.
    pub fn build(
        Subject { build, with_files, with_count, luck }: Subject,
    ) -> Result<Option<Probes>, Error> {
        let source = build.source().filter(|source| source.text.len() <= LONGEST_SOURCE);
        let Some((source, kind)) = source.and_then(|it| Some((it, it.language.probes?))) else {
            return Ok(None);
        };
        let (text, mut tree) = (&source.text, source.parse(&source.text));
        if matches!(kind, Kind::C | Kind::Cpp) {
            tree = source.parse(&native::with_plain_loops(tree.root_node(), text));
        }
        let root = tree.root_node();
        if sites::depth(root) > DEEPEST_NESTING {
            return Ok(None);
        }
        let may_follow: fn(Node, &str) -> bool =
            if kind == Kind::Java { java::may_follow } else { |_, _| true };
        let survey = Survey::of(root, text, may_follow);

        let rebuilt = |with_locals| {
            let copy = Copy { root, text, with_locals };
            let (insertions, files) = match kind {
                Kind::Python => (python::insertions(&survey, &copy), python::FILES),
                Kind::JavaScript => (javascript::insertions(&survey, &copy), javascript::FILES),
                Kind::Java => (java::insertions(&survey, &copy), java::FILES),
                Kind::C => (native::insertions(&survey, &copy, false), native::FILES),
                Kind::Cpp => (native::insertions(&survey, &copy, true), native::FILES),
            };
            let replacements = insertions.into_iter().map(|(at, text)| (at..at, text)).collect();
            build.rebuilt(&edited(text, replacements), files)
        };
        let executable = match rebuilt(true)? {
            None => rebuilt(false)?,
            built => built,
        };
        let outline = survey.outline;
        Ok(executable.map(|executable| Probes {
            executable,
            outline,
            kind,
            with_files,
            with_count,
            luck,
        }))
    }
}

impl Probed for Probes {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn most_fuel(&self) -> usize {
        match self.kind {
            Kind::Python => 2_000_000,
            Kind::C | Kind::Cpp | Kind::Java | Kind::JavaScript => 30_000_000,
        }
    }

    fn run(&self, case: &Case, plan: &Plan) -> Option<Take> {
        let input = format!("{}{case}", if self.with_count { "1\n" } else { "" });
        let plan = format!("{plan}\n");
        let request = Request {
            start: Start::Kept,
            with_files: self.with_files,
            luck: self.luck,
            plan: Some(&plan),
            ..Request::new(&input, TIME_LIMIT)
        };
        let run = self.executable.run(&request).ok()?;
        // One run like this is wait enough.
        if run.ending == Ending::TimeLimit {
            return None;
        }
        let answer = run.answer.filter(|_| run.ending == Ending::Exited);
        Some((String::from_utf8_lossy(&run.probes).split_once('\n')?.1.to_owned(), answer))
    }
}
