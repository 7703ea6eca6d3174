//! Builds a copy of a program with probes in it, which show its variables as it runs.

mod braces;
mod changes;
mod declarations;
mod features;
mod java;
mod javascript;
mod native;
mod omissions;
mod python;
mod sites;
mod switches;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

use shark_harness::Case;
use tree_sitter::Node;

use self::sites::Survey;
pub use self::switches::Switch;
use self::switches::switches;
use self::tree::{FUNCTIONS, body, descendants, name};
use super::Subject;
use super::outline::Outline;
use super::recording::{End, Plan, Run};
use crate::program::language::Probes as Kind;
use crate::program::syntax::edited;
use crate::program::{Ending, Error, Executable, Request, Source, Start};

/// Fuel ends a run long before this, unless the program is stuck where no probe is.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// With a switch on there is little fuel, and it is likelier to get stuck so.
const SWITCH_TIME_LIMIT: Duration = Duration::from_millis(400);
/// C and C++ have no runtime that may pause.
const NATIVE_SWITCH_TIME_LIMIT: Duration = Duration::from_millis(100);
/// No solution is this long, and the work grows faster than the text.
const LONGEST_SOURCE: usize = 300_000;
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

    fn before_on_its_line(&self, node: Node) -> &'t str {
        self.text[..node.start_byte()].rsplit('\n').next().unwrap_or_default()
    }

    fn is_python(&self) -> bool {
        self.root.kind() == "module"
    }

    /// Whether it is C or C++.
    fn is_native(&self) -> bool {
        self.root.kind() == "translation_unit"
    }

    /// The bodies of the functions called `main`.
    fn mains(&self) -> impl Iterator<Item = Node<'t>> {
        let is_main = |node: &Node| {
            FUNCTIONS.contains(&node.kind()) && name(*node, self.text).as_deref() == Some("main")
        };
        descendants(self.root).into_iter().filter(is_main).filter_map(body)
    }
}

/// For each line of the copy, from a line 0, the user's line that it comes from.
fn original_lines(text: &str, insertions: &Insertions) -> Vec<usize> {
    let starts: Vec<usize> = text.match_indices('\n').map(|(end, _)| end + 1).collect();
    let line_of = |offset: usize| starts.partition_point(|&start| start <= offset) + 1;
    let added =
        insertions.iter().flat_map(|(offset, new)| new.matches('\n').map(|_| line_of(*offset)));
    let mut lines: Vec<usize> = (0..=starts.len() + 1).chain(added).collect();
    lines.sort_unstable();
    lines
}

/// What a copy has beside the probes of its globals.
enum Extent {
    /// Switches, but for some lines, and the probes of locals.
    Switches {
        refused: Vec<usize>,
    },
    Locals,
    Neither,
}

impl Extent {
    /// What to try once a compiler has refused some lines of a copy.
    fn after_refusal(self, lines: Vec<usize>, copy: &Instrumented) -> Option<Extent> {
        let has_switch = copy.switches.iter().any(|switch| lines.contains(&switch.line));
        match self {
            Extent::Switches { refused } if refused.is_empty() && has_switch => {
                Some(Extent::Switches { refused: lines })
            }
            Extent::Switches { .. } => Some(Extent::Locals),
            Extent::Locals => Some(Extent::Neither),
            Extent::Neither => None,
        }
    }
}

/// A source with probes in it.
struct Instrumented {
    text: String,
    /// The names and the texts of its runtime's files.
    files: &'static [(&'static str, &'static str)],
    outline: Outline,
    switches: Vec<Switch>,
    kind: Kind,
    original_lines: Vec<usize>,
}

impl Instrumented {
    /// `None` for a language without probes, and for a text that no one has written by hand.
    fn of(source: &Source, extent: &Extent) -> Option<Instrumented> {
        let kind = source.language.probes.filter(|_| source.text.len() <= LONGEST_SOURCE)?;
        let (text, mut tree) = (&source.text, source.parse(&source.text));
        if matches!(kind, Kind::C | Kind::Cpp) {
            tree = source.parse(&native::with_plain_loops(tree.root_node(), text));
        }
        let root = Some(tree.root_node()).filter(|&root| tree::depth(root) <= DEEPEST_NESTING)?;
        let survey = Survey::of(root, text);
        let copy = Copy { root, text, with_locals: !matches!(extent, Extent::Neither) };
        let variable = match kind {
            Kind::Java => "SharkfuzzProbe.on",
            Kind::JavaScript => "sharkfuzz_probe.on",
            Kind::Python | Kind::C | Kind::Cpp => "sharkfuzz_on",
        };
        let (switches, [closings, openings]) = match extent {
            Extent::Switches { refused } => switches(&survey, &copy, variable, refused),
            Extent::Locals | Extent::Neither => Default::default(),
        };
        let (probes, files) = match kind {
            Kind::Python => (python::insertions(&survey, &copy, &openings), python::FILES),
            Kind::JavaScript => (javascript::insertions(&survey, &copy), javascript::FILES),
            Kind::Java => (java::insertions(&survey, &copy), java::FILES),
            Kind::C => (native::insertions(&survey, &copy, false), native::FILES),
            Kind::Cpp => (native::insertions(&survey, &copy, true), native::FILES),
        };
        let insertions = [closings, probes, openings].concat();
        let original_lines = original_lines(text, &insertions);
        let replacements = insertions.into_iter().map(|(at, text)| (at..at, text)).collect();
        let outline = omissions::with_uses_of_names(survey.outline, &copy);
        let text = edited(text, replacements);
        Some(Instrumented { text, files, outline, switches, kind, original_lines })
    }
}

/// The copy, built.
pub struct Probes {
    pub outline: Outline,
    pub switches: Vec<Switch>,
    executable: Executable,
    kind: Kind,
    original_lines: Vec<usize>,
    with_files: bool,
    with_count: bool,
    luck: u64,
}

impl Probes {
    /// `None` for a command, a language without probes, and a text that they cannot be put into.
    pub fn build(
        Subject { build, with_files, with_count, luck }: Subject,
    ) -> Result<Option<Probes>, Error> {
        let mut next = Some(Extent::Switches { refused: Vec::new() });
        while let Some(extent) = next {
            let Some(copy) = build.source().and_then(|it| Instrumented::of(it, &extent)) else {
                break;
            };
            match build.rebuilt(&copy.text, copy.files)? {
                Ok(executable) => {
                    let Instrumented { outline, switches, kind, original_lines, .. } = copy;
                    return Ok(Some(Probes {
                        outline,
                        switches,
                        executable,
                        kind,
                        original_lines,
                        with_files,
                        with_count,
                        luck,
                    }));
                }
                Err(lines) => {
                    let lines =
                        lines.iter().filter_map(|&line| copy.original_lines.get(line).copied());
                    next = extent.after_refusal(lines.collect(), &copy);
                }
            }
        }
        Ok(None)
    }

    /// How many probes it fires in a few tenths of a second.
    pub fn most_fuel(&self) -> usize {
        if self.kind == Kind::Python { 2_000_000 } else { 40_000_000 }
    }

    /// How many switches it tries in as long.
    pub fn most_switches(&self) -> usize {
        // Java loads the copy's classes anew for each.
        if self.kind == Kind::Java { 200 } else { 480 }
    }

    /// `None` if it could not be run to an end.
    pub fn run(&self, case: &Case, plan: &Plan) -> Result<Option<Run>, Error> {
        let input = format!("{}{case}", if self.with_count { "1\n" } else { "" });
        let limit = match self.kind {
            _ if plan.on == 0 => TIME_LIMIT,
            Kind::C | Kind::Cpp => NATIVE_SWITCH_TIME_LIMIT,
            _ => SWITCH_TIME_LIMIT,
        };
        let plan = format!("{plan}\n");
        let request = Request {
            start: Start::Kept,
            with_files: self.with_files,
            luck: self.luck,
            plan: Some(&plan),
            ..Request::new(&input, limit)
        };
        let run = match self.executable.run(&request) {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Ok(run) if run.ending != Ending::TimeLimit => run,
            _ => return Ok(None),
        };
        let end = match run.ending {
            Ending::Exited => End::Printed(run.answer),
            _ => End::Crashed(self.line_of_crash(&run.stderr)),
        };
        let log =
            String::from_utf8_lossy(run.probes.get(plan.len()..).unwrap_or_default()).into_owned();
        Ok(Some(Run { input: case.to_string(), log, end }))
    }

    /// The user's line at which a stack trace ends.
    fn line_of_crash(&self, stderr: &str) -> Option<usize> {
        let line = self.executable.source()?.line_of_error(stderr)?;
        self.original_lines.get(line).copied()
    }
}
