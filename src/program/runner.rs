//! Gives a program one input, by file too if it needs that, and collects its answer.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use super::answer::last_number;
use super::build::{Builder, Launcher};
use super::folders::Folders;
use super::messages::Warning;
use super::process::{self, Limits, Outcome};
use super::source::{Files, INPUT_FILE};
use super::{Ending, Run};

pub struct Runner {
    pub scratch: PathBuf,
    pub folders: Folders,
    pub files: Files,
    /// `None` for a command.
    pub builder: Option<Arc<Builder>>,
    pub stop: &'static AtomicBool,
    /// Unset until a run has shown it.
    pub needs_input_file: OnceLock<bool>,
    pub warnings: Mutex<BTreeSet<Warning>>,
}

/// A run, and the user's name for the file that held its answer, if one did.
struct Attempt<'a> {
    outcome: Outcome,
    answer_file: Option<&'a str>,
}

impl Runner {
    pub fn warn(&self, warning: Warning) {
        self.warnings.lock().unwrap().insert(warning);
    }

    pub fn run(&self, launcher: &Launcher, input: &str, time: Duration) -> io::Result<Run> {
        let Attempt { outcome: Outcome { run, .. }, answer_file } =
            self.folders.lend(|folder| self.serve(launcher, folder, input, time))?;
        if let (Ending::Exited, Some(answer)) = (&run.ending, run.answer) {
            if let Some(name) = answer_file {
                self.warn(Warning::WritesFile(name.to_owned()));
            }
            if run.stdout.trim() != answer.to_string() {
                self.warn(Warning::DebugText);
            }
        }
        Ok(run)
    }

    /// Naming an input file is no fault: it may be under `#ifndef ONLINE_JUDGE`, or opened only if
    /// it exists. So until it is known whether the file matters, a run is repeated without it.
    fn serve(
        &self,
        launcher: &Launcher,
        folder: &Path,
        input: &str,
        time: Duration,
    ) -> io::Result<Attempt<'_>> {
        let Some(name) = &self.files.input else {
            return self.attempt(launcher, folder, input, time);
        };
        let needed = self.needs_input_file.get().copied();
        if needed == Some(false) {
            return self.attempt(launcher, folder, input, time);
        }
        let path = folder.join(INPUT_FILE);
        fs::write(&path, input)?;
        let with_file = self.attempt(launcher, folder, input, time);
        remove_if_present(&path)?;
        let with_file = with_file?;
        let Outcome { run, read_stdin } = &with_file.outcome;
        if needed.is_some() || run.ending != Ending::Exited {
            return Ok(with_file);
        }
        if *read_stdin {
            let _ = self.needs_input_file.set(false);
            return Ok(with_file);
        }

        let patience = time.min(run.wall * 4 + Duration::from_millis(500));
        let without = self.attempt(launcher, folder, input, patience)?;
        let bare = &without.outcome.run;
        if bare.ending == Ending::Exited && bare.answer == run.answer {
            // A program that read nothing at all is likely to print 0.
            if without.outcome.read_stdin || run.answer.is_some_and(|answer| answer != 0) {
                let _ = self.needs_input_file.set(false);
            }
            return Ok(without);
        }
        if bare.ending != Ending::Interrupted && self.needs_input_file.set(true).is_ok() {
            self.warn(Warning::ReadsFile(name.clone()));
        }
        Ok(with_file)
    }

    fn attempt(
        &self,
        launcher: &Launcher,
        folder: &Path,
        input: &str,
        time: Duration,
    ) -> io::Result<Attempt<'_>> {
        let outputs: Vec<_> =
            self.files.outputs.iter().map(|(ours, _)| folder.join(ours)).collect();
        let limits = Limits {
            time,
            memory_mb: launcher.memory_mb,
            output_files: &outputs,
            interrupted: &|| self.stop.load(Ordering::Relaxed),
        };
        let mut outcome =
            process::execute(&mut launcher.command(folder, &self.scratch), input, &limits)?;
        let run = &mut outcome.run;

        let mut answer_file = None;
        for (path, (_, name)) in outputs.iter().zip(&self.files.outputs) {
            let Ok(file) = File::open(path) else { continue };
            if last_number(&run.stdout).is_none() {
                run.stdout += &process::read_bounded(&file)?;
                answer_file = Some(name.as_str());
            }
            drop(file);
            fs::remove_file(path)?;
        }
        run.answer = last_number(&run.stdout);
        if let Some(builder) = &self.builder {
            run.stdout = builder.in_users_terms(&run.stdout, folder);
            run.stderr = builder.in_users_terms(&run.stderr, folder);
        } else {
            run.stderr = run.stderr.replace(&*folder.to_string_lossy(), ".");
        }
        Ok(Attempt { outcome, answer_file })
    }
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
