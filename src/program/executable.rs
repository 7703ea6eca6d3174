//! One build of a program, which gets its input in whatever form it needs.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use super::build::{Builder, Built, Recipe};
use super::folders::Folders;
use super::notices::{BuildError, Edit, Habit, Warning, gist};
use super::run::{Act, Ending, Run};
use super::sanitizer;
use super::scratch::Scratch;
use super::slot::{ELSEWHERE, Request, Slot};
use super::source::Source;
use super::tools::Tool;

/// What the builds of one program share.
pub struct Setting {
    pub scratch: Arc<Scratch>,
    /// `None` for a command.
    pub builder: Option<Builder>,
    pub folders: Folders,
    pub edits: Mutex<BTreeSet<Edit>>,
    pub warnings: Mutex<BTreeSet<Warning>>,
    pub counted: AtomicBool,
    /// Whether it needs files that a judge lacks. Unset until a run has shown it.
    needs_files: OnceLock<bool>,
}

impl Setting {
    pub fn new(scratch: Arc<Scratch>, builder: Option<Builder>, folders: Folders) -> Arc<Setting> {
        let (edits, warnings, counted, needs_files) = Default::default();
        Arc::new(Setting { scratch, builder, folders, edits, warnings, counted, needs_files })
    }

    pub fn builder(&self) -> &Builder {
        self.builder.as_ref().expect("only a file is built")
    }

    pub fn add_edit(&self, edit: Edit) {
        self.edits.lock().unwrap().insert(edit);
    }

    pub fn warn(&self, warning: Warning) {
        self.warnings.lock().unwrap().insert(warning);
    }
}

/// How a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// In the quickest way: in a runtime that is already started, if there can be one.
    Warm,
    /// In a new process, as at the judge.
    Fresh,
}

/// One build.
pub struct Executable {
    /// Those that no run is using. They come first, so that their servers end before their folders.
    idle: Mutex<Vec<Slot>>,
    setting: Arc<Setting>,
    built: Built,
}

impl Executable {
    pub(super) fn new(setting: &Arc<Setting>, built: Built) -> Executable {
        Executable { idle: Mutex::default(), setting: setting.clone(), built }
    }

    pub(super) fn tool(&self) -> Option<&Tool> {
        self.built.tool.as_ref()
    }

    /// Its toolchain, such as `Python (PyPy)`, or `None` for a command.
    pub fn name(&self) -> Option<&'static str> {
        self.tool().map(|tool| tool.toolchain.name)
    }

    /// `None` for a command.
    pub fn source(&self) -> Option<&Source> {
        self.setting.builder.as_ref().map(|builder| &builder.source)
    }

    pub fn is_sanitized(&self) -> bool {
        self.built.is_sanitized
    }

    /// Whether [`Start::Warm`] spares a new process.
    pub fn can_serve(&self) -> bool {
        self.built.can_serve()
    }

    /// A hasty build of another text by the same tool, with more files. Only a file has one.
    pub fn rebuilt(&self, text: &str, extra: &[(&str, &str)]) -> Result<Executable, BuildError> {
        let tool = self.tool().expect("only a file is built");
        let flags = tool.toolchain.hasty;
        let recipe = Recipe { text, extra, flags, unchecked: true, ..Recipe::default() };
        Ok(Executable::new(&self.setting, self.setting.builder().compile_soon(tool, recipe)?))
    }

    /// Runs one input. An error says nothing about the program's answer.
    pub fn run(&self, input: &str, limit: Duration, start: Start) -> Result<Run, BuildError> {
        self.serve(Request { input, limit, start, with_files: false, plan: None })
    }

    /// Runs a copy that has probes in it.
    pub fn run_probed(&self, input: &str, plan: &str, limit: Duration) -> Result<Run, BuildError> {
        let (start, plan) = (Start::Warm, Some(plan));
        self.serve(Request { input, limit, start, with_files: false, plan })
    }

    fn serve(&self, request: Request) -> Result<Run, BuildError> {
        let idle = self.idle.lock().unwrap().pop();
        let mut slot = idle.map_or_else(|| Slot::new(&self.setting, &self.built), Ok)?;
        let count = if self.setting.counted.load(Ordering::Relaxed) { "1\n" } else { "" };
        let input = &format!("{count}{}", request.input);
        let mut run = self.with_files_if_needed(|with_files| {
            Ok(slot.run(&self.setting, &self.built, &Request { input, with_files, ..request })?)
        })?;
        self.idle.lock().unwrap().push(slot);

        let complaint = gist(&run.stderr);
        let is_denied =
            ["Permission denied", "EACCES", "AccessDenied"].map(|it| run.stderr.contains(it));
        if run.ending == Ending::Interrupted {
            return Err(BuildError::Interrupted);
        } else if is_denied.contains(&true)
            && (run.ending.is_crash() || run.answer.is_none())
            && self.setting.folders.guard().is_some()
        {
            return Err(BuildError::AccessDenied(complaint));
        } else if self.is_sanitized() {
            sanitizer::read_report(&mut run, &self.setting.builder().users_name);
        }
        Ok(run)
    }

    /// Opening a file is no fault: the program may go on without it. So a run is first made as the
    /// judge makes it, and repeated with the files until it is known whether they matter.
    fn with_files_if_needed(
        &self,
        mut attempt: impl FnMut(bool) -> Result<Run, BuildError>,
    ) -> Result<Run, BuildError> {
        let needs_files = &self.setting.needs_files;
        // Another thread may settle it while this run lasts, and this run must still be repeated.
        let known = needs_files.get().copied();
        let mut run = attempt(known == Some(true))?;
        let is_lacking = run.notes.iter().any(|note| note.ours.starts_with(ELSEWHERE));
        let is_in_doubt = match known {
            None => is_lacking || self.source().is_none(),
            Some(_) => is_lacking && (run.ending != Ending::Exited || run.answer.is_none()),
        };
        if is_in_doubt && !run.had_files {
            let bare = std::mem::replace(&mut run, attempt(true)?);
            if bare.ending == Ending::Exited && bare.agrees_with(&run) {
                // A program that has read nothing at all is likely to print 0.
                if bare.answer.is_some_and(|answer| answer != 0) {
                    let _ = needs_files.set(false);
                }
                run = bare;
            } else if run.ending == Ending::Exited && bare.ending != Ending::Interrupted {
                let _ = needs_files.set(true);
            }
        }
        if run.ending == Ending::Exited {
            self.note_edits(&run);
        }
        Ok(run)
    }

    fn note_edits(&self, run: &Run) {
        for note in &run.notes {
            let (name, is_elsewhere) = (note.theirs.clone(), note.ours.starts_with(ELSEWHERE));
            let habit = match note.act {
                Act::Read if run.had_files => Habit::ReadsFile(name),
                Act::Write if run.answer_file.as_ref() == Some(&note.ours) => {
                    Habit::AnswersInFile(name)
                }
                Act::Write if run.had_files && is_elsewhere => Habit::WritesElsewhere(name),
                _ => continue,
            };
            self.setting.add_edit(Edit { lines: note.line.into_iter().collect(), habit });
        }
    }
}
