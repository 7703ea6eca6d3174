//! A copy of the workspace whose core has probes in it, on the same lines as the original. Only what
//! measures the campaigns uses it: they themselves run the core as it is.
//!
//! Any number of changes, mutants or canaries, share one build: a process runs with the one that
//! [`CHANGE_VARIABLE`] names. A copy without changes has a mark on each branch.
//!
//! ```text
//! a + b    becomes    (if probe::on(7) { a - b } else { a + b })
//! ```

mod copy;
pub mod syntax;

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use self::copy::{Copy, Wrap};
use crate::build::{Build, Built, sources};

/// Holds the place of a change in the list that was built.
pub const CHANGE_VARIABLE: &str = "SHARKFUZZ_CHANGE";
const FOLDER: &str = "target/fuzz/copy";

/// A file of `core/src`.
pub struct File {
    /// From the root of the workspace, with forward slashes.
    pub path: String,
    pub text: String,
    pub survey: syntax::Survey,
}

/// An expression and what takes its place, or an empty span and the statements that go there.
#[derive(Clone)]
pub struct Change<'a> {
    pub file: &'a File,
    pub span: Range<usize>,
    pub new: String,
}

impl File {
    /// The fuzz targets that are to notice a change in it.
    pub fn targets(&self) -> &'static [&'static str] {
        match self.path.trim_start_matches("core/src/") {
            path if path.ends_with("tests.rs") => &[],
            path if path.starts_with("text/")
                || path.ends_with("input.rs")
                || path == "limits.rs" =>
            {
                &["parser"]
            }
            path if path.starts_with("blizzard/") => &["blizzard", "maze"],
            path if path.starts_with("school/") => &["school", "bomb"],
            _ => &[],
        }
    }

    fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.path, self.text[..offset].split('\n').count())
    }
}

impl std::fmt::Display for Change<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let old = syntax::one_line(&self.file.text[self.span.clone()]);
        write!(f, "{}: `{old}` to `{}`", self.file.place(self.span.start), self.new)
    }
}

/// The source of the core.
pub struct Core(pub Vec<File>);

impl Core {
    /// That of the workspace in the shell's folder.
    pub fn read(sh: &Shell) -> Result<Core> {
        let (root, mut files) = (sh.current_dir(), Vec::new());
        for path in sources(&root.join("core/src"))? {
            if path.extension().is_some_and(|extension| extension == "rs") {
                let text = sh.read_file(&path)?;
                let path = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
                let survey = syntax::survey(&text)
                    .with_context(|| format!("{path} does not parse; see `cargo check`"))?;
                files.push(File { path, text, survey });
            }
        }
        Ok(Core(files))
    }

    fn probed(&self) -> impl Iterator<Item = &File> {
        self.0.iter().filter(|file| !file.targets().is_empty())
    }

    /// Every mutant of the engines and the parser. Some will not compile.
    pub fn mutants(&self) -> Vec<Change<'_>> {
        let all =
            self.probed().flat_map(|file| file.survey.mutants.iter().map(move |it| (file, it)));
        all.map(|(file, (span, new))| Change { file, span: span.clone(), new: new.clone() })
            .collect()
    }

    /// Every branch, with its number.
    fn branches(&self) -> impl Iterator<Item = (usize, (&File, &syntax::Mark))> {
        self.probed()
            .flat_map(|file| file.survey.marks.iter().map(move |mark| (file, mark)))
            .enumerate()
    }

    /// Says which branches some targets have not reached, by their logs.
    pub fn print_branches(&self, targets: &[&str], logs: &[String]) {
        let is_reached =
            |id| logs.iter().any(|log| log.contains(&format!("reached branch {id}\n")));
        let is_theirs = |file: &File| file.targets().iter().any(|target| targets.contains(target));
        let theirs = self.branches().filter(|(_, (file, _))| is_theirs(file));
        let (reached, missed): (Vec<_>, Vec<_>) = theirs.partition(|(id, _)| is_reached(*id));
        println!("\nReached {} of {} branches.", reached.len(), reached.len() + missed.len());
        for (_, (file, mark)) in missed {
            println!("  not {}  {}", file.place(mark.line), mark.what);
        }
    }

    /// Builds the copy, and leaves in `changes` those that compile.
    pub fn build(&self, sh: &Shell, build: Build, changes: &mut Vec<Change>) -> Result<Built> {
        let (root, is_marked) = (sh.current_dir(), changes.is_empty());
        let _inside = sh.push_dir(sh.create_dir(FOLDER)?);
        for path in sources(&root)? {
            let from_root = path.strip_prefix(&root)?;
            if !self.0.iter().any(|file| from_root == Path::new(&file.path)) {
                write_if_other(sh, from_root, &fs::read(&path)?)?;
            }
        }
        let probe = format!(
            "{}const BRANCHES: usize = {};\n",
            include_str!("probe.rs"),
            self.branches().count()
        );
        write_if_other(sh, "core/src/probe.rs".as_ref(), probe.as_bytes())?;
        loop {
            let copies: Vec<Copy> =
                self.0.iter().map(|file| self.copy(file, changes, is_marked)).collect();
            for copy in &copies {
                write_if_other(sh, copy.path.as_ref(), copy.text.as_bytes())?;
            }
            let built = build.attempt(sh)?;
            if built.has_succeeded {
                return Ok(built);
            }
            let blame = |(path, offset)| {
                Some(copies.iter().find(|it| Path::new(&it.path) == path)?.blame(offset))
            };
            let mut culprits: Vec<usize> =
                built.places_of_errors().into_iter().filter_map(blame).flatten().collect();
            ensure!(!culprits.is_empty(), "{}\nthe build failed", built.text_of_errors());
            culprits.sort_unstable();
            culprits.dedup();
            for &culprit in culprits.iter().rev() {
                changes.remove(culprit);
            }
        }
    }

    fn copy(&self, file: &File, changes: &[Change], is_marked: bool) -> Copy {
        let mut wraps = Vec::new();
        for (id, (_, mark)) in
            self.branches().filter(|(_, (its, _))| is_marked && its.path == file.path)
        {
            let before = format!("{}crate::probe::reach({id}); ", mark.before);
            wraps.push(Wrap { span: mark.span.clone(), before, after: mark.after, change: None });
        }
        for (id, Change { span, new, .. }) in
            changes.iter().enumerate().filter(|it| it.1.file.path == file.path)
        {
            let (before, after) = match span.is_empty() {
                true => (format!("if crate::probe::on({id}) {{ {new} }} "), ""),
                false => (format!("(if crate::probe::on({id}) {{ {new} }} else {{ "), " })"),
            };
            wraps.push(Wrap { span: span.clone(), before, after, change: Some(id) });
        }
        let mut copy = Copy::new(file, wraps);
        if file.path == "core/src/lib.rs" {
            // A mutant may shift too far or divide by zero, which is an error in other code.
            let allowed =
                "#![allow(warnings, arithmetic_overflow, unconditional_panic, unsafe_code)]";
            copy.text = format!("{allowed}{}mod probe;\n", copy.text);
        }
        copy
    }
}

/// So that cargo rebuilds only after a change.
fn write_if_other(sh: &Shell, path: &Path, bytes: &[u8]) -> Result<()> {
    if !sh.read_binary_file(path).is_ok_and(|old| old == bytes) {
        sh.write_file(path, bytes)?;
    }
    Ok(())
}
