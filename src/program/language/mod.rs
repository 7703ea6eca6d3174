//! The table of languages. All that differs between them is in their entries, one file each.

mod c;
mod headers;
mod java;
mod java_source;
mod javascript;
mod python;
mod rust;

use std::path::Path;
use std::time::Duration;

use shark_harness::game::{Allowance, Judge};
use shark_harness::lang::Text;
use tree_sitter::Node;

use super::notices::{Cause, Edit};
use super::syntax::{Changes, Original};

pub static LANGUAGES: [&Language; 6] =
    [&c::CPP, &c::C, &python::PYTHON, &java::JAVA, &javascript::JAVASCRIPT, &rust::RUST];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub grammar: fn() -> tree_sitter::Language,
    /// What the copy that is built needs, so as to run here.
    pub adapt: fn(&Original) -> Changes,
    /// The names and the texts of the files that are built with a copy.
    pub runtime: fn(&str) -> Vec<(&'static str, String)>,
    /// The first that is installed and accepts the program is used.
    pub toolchains: &'static [Toolchain],
    /// How to get one of them.
    pub install: Text,
    /// Explains a refusal or a crash by what the tool said, if it is one of the usual ones.
    pub cause: fn(&Original, &str) -> Option<Cause>,
    pub prints: Prints,
    /// `None` if its variables cannot be watched.
    pub probes: Option<Probes>,
    /// What a game's judge allows it.
    pub allowance: fn(&Judge) -> Allowance,
    pub pace: Pace,
}

/// How to find the statements that print, and to make them leave a note.
#[derive(Clone, Copy)]
pub struct Prints {
    /// The kind of their nodes.
    pub kind: &'static str,
    /// The part of a node's text that names what is called.
    pub callee: for<'t> fn(Node, &'t str) -> &'t str,
    pub names: &'static [&'static str],
    /// The text to put on each side. `{note}` stands for the arguments of the runtime's `note`.
    pub around: [&'static str; 2],
}

/// Which probes suit a language.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Probes {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

/// How many cases a check can afford, and how long one may take before it looks like a hang.
#[derive(Clone, Copy)]
pub struct Pace {
    /// How many small boards are generated.
    pub small_cases: usize,
    /// How many boards of any size are.
    pub other_cases: usize,
    /// For a small case. It leaves room for a compiler or a collector beside the program.
    pub patience: Duration,
    /// Whether a new process costs so little that only the many generated cases need a kept runtime.
    pub starts_quickly: bool,
}

impl Pace {
    pub const COMPILED: Pace = Pace {
        small_cases: 4000,
        other_cases: 1000,
        patience: Duration::from_millis(100),
        starts_quickly: true,
    };
    pub const COMMAND: Pace = Pace { small_cases: 1600, other_cases: 400, ..Pace::COMPILED };
}

/// How a compiled program serves: its runtime forks it for each case.
const FORKING: &str = if cfg!(target_os = "linux") { Toolchain::PLAIN.run } else { "" };

/// A major and a minor release.
pub type Version = [u32; 2];

/// Commands are words separated by spaces. In them `{tool}` is the tool, `{source}` the adapted
/// copy, `{extra}` any other files, `{folder}` the build's folder, `{exe}` the extension of programs,
/// `{class}` Java's main class and `{memory}` the limit in megabytes.
#[derive(Clone, Copy)]
pub struct Toolchain {
    pub name: &'static str,
    pub standing: Standing,
    /// Whether it is tried, given what the one before it said in refusing the program.
    pub is_tried: fn(Option<&str>) -> bool,
    /// Whether its refusal is shown in place of an earlier one.
    pub has_last_word: bool,
    pub tool: ToolNames,
    /// For a script, this only checks the syntax.
    pub compile: &'static str,
    /// Takes the arguments of `compile` in its place, where it starts.
    pub kept_compiler: Option<KeptCompiler>,
    /// That of a build. The complaints must be in English.
    pub locale: &'static str,
    /// For each extension, the words that add such a `{file}` to `{extra}`.
    pub extras: &'static [(&'static str, &'static str)],
    /// Flags for a copy that decides no verdict. Each is tried until one builds.
    pub hasty: &'static [&'static str],
    /// Added to `compile` where the system can link that way, as the judge does.
    pub static_link: &'static str,
    pub sanitizers: Option<Sanitizers>,
    pub run: &'static str,
    /// Starts a runtime that runs one case after another.
    pub serve: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
    /// The variable that seeds the hashes of strings, where a judge draws them at random.
    pub hash_seed: Option<&'static str>,
    /// Memory for the runtime itself, on top of the limit.
    pub headroom_mb: u64,
    /// Errors at run time which may only mean that the rival has something that this lacks.
    pub may_lack: &'static [&'static str],
    /// Errors at run time which an outdated tool gives on a program that a judge runs.
    pub outdated_errors: &'static [&'static str],
}

/// A program that compiles one build after another, and speaks as a kept runtime does.
#[derive(Clone, Copy)]
pub struct KeptCompiler {
    /// The tool beside the compiler that starts it.
    pub launcher: &'static str,
    pub flags: &'static str,
    /// Its name and its text.
    pub file: (&'static str, &'static str),
}

/// How a compiler or an interpreter is found.
#[derive(Clone, Copy)]
pub struct ToolNames {
    pub names: &'static [&'static str],
    /// Arguments that make it print its version. On a line below it may print its real path, since
    /// a version manager's shim is slow.
    pub version: &'static [&'static str],
    /// An older one cannot run our runtime, and is not used.
    pub least: Version,
    /// An older one is outdated: it may refuse this program though a judge takes it.
    pub judges: fn(&Original) -> Version,
}

/// What a judge makes of a program that only this toolchain accepts.
#[derive(Clone, Copy)]
pub enum Standing {
    /// The user can choose it there.
    Offered,
    /// It is offered, and people take it for the same language as the first. Both must be right.
    Rival,
    /// No judge has it. This gives the edit, from the gist of the judge's refusal and its line.
    Unoffered(fn(&Original, &str, Option<usize>) -> Edit),
}

/// Flags that are added to `compile` for the sanitized build.
#[derive(Clone, Copy)]
pub struct Sanitizers {
    pub flags: &'static str,
    /// What is left of them where the sanitizers' libraries are missing, or do not start.
    pub fallback: &'static str,
    /// Added too, where the compiler takes them.
    pub optional: &'static [&'static str],
}

impl Toolchain {
    /// What most toolchains have.
    const PLAIN: Toolchain = Toolchain {
        name: "",
        standing: Standing::Offered,
        is_tried: |_| true,
        has_last_word: false,
        tool: ToolNames { names: &[], version: &[], least: [0, 0], judges: |_| [0, 0] },
        compile: "",
        kept_compiler: None,
        locale: "C",
        extras: &[],
        hasty: &[""],
        static_link: "",
        sanitizers: None,
        run: "{folder}/solution{exe}",
        serve: "",
        environment: &[],
        hash_seed: None,
        headroom_mb: 0,
        may_lack: &[],
        outdated_errors: &[],
    };

    /// Whether it runs the source itself.
    pub fn is_interpreter(&self) -> bool {
        self.run.contains("{source}")
    }
}

/// The language of a file, and its extension as the table spells it.
pub fn detect(path: &Path) -> Option<(&'static Language, &'static str)> {
    let extension = path.extension()?;
    LANGUAGES.into_iter().find_map(|language| {
        let known = language.extensions.iter().find(|known| extension.eq_ignore_ascii_case(known));
        known.map(|&known| (language, known))
    })
}

/// The name that a tool's output has between two texts, as something that it did not find.
fn missing_between(output: &str, before: &str, after: &str) -> Option<Cause> {
    let name = output.lines().find_map(|line| line.split_once(before)?.1.split_once(after))?.0;
    Some(Cause::Missing(name.to_owned()))
}
