//! A copy of the core with probes in its engines, on the same lines as the original.
//!
//! A mark on each branch tells whether it was reached. And any number of changes, mutants or
//! canaries, share one build: a process runs with the one that [`CHANGE_VARIABLE`] names.
//!
//! ```text
//! a + b    becomes    (if probe::on(7) { a - b } else { a + b })
//! ```

mod syntax;

use std::cmp::Reverse;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use xshell::Shell;

use crate::build::Build;

/// Holds the place of a change in the list that was built.
pub const CHANGE_VARIABLE: &str = "SHARKFUZZ_CHANGE";

pub const GAMES: [&str; 2] = ["blizzard", "school"];

/// A file of `core/src`.
pub struct File {
    /// From there, with forward slashes.
    pub path: String,
    pub text: String,
    marks: Vec<syntax::Mark>,
    mutants: Vec<(Range<usize>, String)>,
}

/// An expression, and what takes its place.
#[derive(Clone)]
pub struct Change<'a> {
    pub file: &'a File,
    pub span: Range<usize>,
    pub new: String,
}

impl File {
    /// The game, if this is a part of its engine.
    pub fn engine(&self) -> Option<&'static str> {
        let is_part = !self.path.ends_with("input.rs") && !self.path.ends_with("tests.rs");
        GAMES.into_iter().find(|game| is_part && self.path.starts_with(&format!("{game}/")))
    }

    fn place(&self, offset: usize) -> String {
        format!("core/src/{}:{}", self.path, self.text[..offset].split('\n').count())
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
    pub fn read(sh: &Shell) -> Result<Core> {
        let source = crate::root().join("core").join("src");
        let (mut files, mut paths) = (Vec::new(), vec![source.clone()]);
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(sh.read_dir(path)?);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = sh.read_file(&path)?;
                let path = path.strip_prefix(&source)?.to_string_lossy().replace('\\', "/");
                let mut file = File { path, text, marks: Vec::new(), mutants: Vec::new() };
                if file.engine().is_some() {
                    (file.marks, file.mutants) = syntax::survey(&file.text).with_context(|| {
                        format!("core/src/{} does not parse; see `cargo check`", file.path)
                    })?;
                }
                files.push(file);
            }
        }
        Ok(Core(files))
    }

    /// Every mutant of the engines. Some will not compile.
    pub fn mutants(&self) -> Vec<Change<'_>> {
        let all = self.0.iter().flat_map(|file| file.mutants.iter().map(move |it| (file, it)));
        all.map(|(file, (span, new))| Change { file, span: span.clone(), new: new.clone() })
            .collect()
    }

    /// The number of each branch of a game's engine, and where and what it is.
    pub fn branches(&self, game: &str) -> Vec<(usize, String)> {
        let all = self.0.iter().flat_map(|file| file.marks.iter().map(move |mark| (file, mark)));
        let own = all.enumerate().filter(|(_, (file, _))| file.engine() == Some(game));
        own.map(|(id, (file, mark))| (id, format!("{}  {}", file.place(mark.line), mark.what)))
            .collect()
    }

    /// Builds the copy, and leaves in `changes` those that compile. Gives what cargo said.
    pub fn build(&self, sh: &Shell, build: Build, changes: &mut Vec<Change>) -> Result<String> {
        loop {
            let copies = self.write(sh, &build.copy(), changes)?;
            let command = build.command(sh)?.args(["--message-format=short", "--color=never"]);
            let output = command.ignore_status().output()?;
            let said = String::from_utf8_lossy(&output.stderr).into_owned();
            if output.status.success() {
                return Ok(said);
            }
            let mut culprits: Vec<usize> = said.lines().flat_map(|it| blame(&copies, it)).collect();
            if culprits.is_empty() {
                bail!("{said}\nthe build failed");
            }
            culprits.sort_unstable();
            culprits.dedup();
            for &culprit in culprits.iter().rev() {
                changes.remove(culprit);
            }
        }
    }

    /// Writes the files that differ, so that cargo rebuilds only after a change.
    pub fn write(&self, sh: &Shell, folder: &Path, changes: &[Change]) -> Result<Vec<Copy>> {
        let (mut copies, mut branches) = (Vec::new(), 0..);
        for file in &self.0 {
            // Each wraps a span: the text before it, the text after it, and the change's number.
            let mut wraps: Vec<(Range<usize>, String, &str, Option<usize>)> = Vec::new();
            for (mark, id) in file.marks.iter().zip(&mut branches) {
                let before = format!("{}crate::probe::reach({id}); ", mark.before);
                wraps.push((mark.span.clone(), before, mark.after, None));
            }
            for (id, change) in changes.iter().enumerate().filter(|it| it.1.file.path == file.path)
            {
                let before = format!("(if crate::probe::on({id}) {{ {} }} else {{ ", change.new);
                wraps.push((change.span.clone(), before, " })", Some(id)));
            }
            copies.push(Copy::new(file, wraps));
        }
        let probe = ("probe.rs", include_str!("probe.rs"));
        for (path, text) in copies.iter().map(|copy| (&*copy.path, &*copy.text)).chain([probe]) {
            let text = if path == "lib.rs" { format!("{text}mod probe;\n") } else { text.into() };
            if sh.read_file(folder.join(path)).ok().as_ref() != Some(&text) {
                sh.write_file(folder.join(path), text)?;
            }
        }
        Ok(copies)
    }
}

/// A file with its probes.
pub struct Copy {
    path: String,
    text: String,
    /// The number of each change, and where it lies in `text`.
    changes: Vec<(usize, Range<usize>)>,
}

impl Copy {
    fn new(file: &File, mut wraps: Vec<(Range<usize>, String, &str, Option<usize>)>) -> Copy {
        // Outer spans open first. An empty one is a mark, and goes before what starts there.
        wraps.sort_by_key(|(span, ..)| (span.start, !span.is_empty(), Reverse(span.end)));
        let mut copy = Copy { path: file.path.clone(), text: String::new(), changes: Vec::new() };
        let (mut done, mut open) = (0, Vec::<(usize, &str, Option<usize>, usize)>::new());
        let end = (file.text.len()..file.text.len(), String::new(), "", None);
        for (span, before, after, change) in wraps.into_iter().chain([end]) {
            while let Some((end, after, change, start)) = open.pop_if(|it| it.0 <= span.start) {
                copy.text.extend([&file.text[done..end], after]);
                copy.changes.extend(change.map(|change| (change, start..copy.text.len())));
                done = end;
            }
            copy.text += &file.text[done..span.start];
            open.push((span.end, after, change, copy.text.len()));
            copy.text += &before;
            done = span.start;
        }
        copy
    }
}

/// The changes that a line of the compiler's may be about: the innermost at its place, or else all
/// on that line of the source.
fn blame(copies: &[Copy], message: &str) -> Vec<usize> {
    let find = || {
        let (place, _) = message.split_once(": error")?;
        let [column, line, path] = place.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
            return None;
        };
        let copy = copies.iter().find(|copy| path.replace('\\', "/").ends_with(&copy.path))?;
        let mut lines = copy.text.split_inclusive('\n').map(str::len);
        let start: usize = lines.by_ref().take(line.parse::<usize>().ok()? - 1).sum();
        let (at, end) = (start + column.parse::<usize>().ok()? - 1, start + lines.next()?);
        let innermost = copy.changes.iter().find(|(_, span)| span.contains(&at));
        let near = copy.changes.iter().filter(|(_, span)| span.start < end && start < span.end);
        Some(innermost.map_or_else(|| near.map(|it| it.0).collect(), |it| vec![it.0]))
    };
    find().unwrap_or_default()
}
