//! A folder in which one run after another takes place, with its streams and its started runtime.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::answer::last_number;
use super::folders::{Folders, INPUT_FILE, OUTPUT_FILE};
use super::process::{self, Launcher, Limits, Streams};
use super::server::Server;
use super::{Act, ELSEWHERE, Note, Request, Run, Start, environment, sanitizer};
use crate::program::error::Error;
use crate::program::os::Guard;
use crate::program::scratch::Scratch;

const NOTES: &str = ".sharkfuzz-notes";
const PROBES: &str = ".sharkfuzz-probes";
/// What a program opens in place of `/dev/stdin`.
const STDIN: &str = if cfg!(windows) { ".sharkfuzz-stdin" } else { "/dev/stdin" };

pub struct Slot {
    /// The runtime that is kept, with its hash seed.
    server: Option<(Server, u32)>,
    pub folder: PathBuf,
    streams: Streams,
    is_for_command: bool,
}

impl Slot {
    pub fn new(folders: &Folders, launcher: &Launcher) -> Result<Slot, Error> {
        let (folder, is_for_command) = (folders.make()?, folders.are_for_command());
        if let Some(script) = &launcher.script {
            fs::copy(script, folder.join(script.file_name().unwrap_or_default()))?;
        }
        Ok(Slot { server: None, folder, streams: Streams::new()?, is_for_command })
    }

    /// The hash seed of its kept runtime, if it has one.
    pub fn served_seed(&self) -> Option<u32> {
        self.server.as_ref().map(|&(_, seed)| seed)
    }

    pub fn run(
        &mut self,
        launcher: &Launcher,
        request: &Request,
        guard: Option<&Guard>,
        scratch: &Scratch,
    ) -> io::Result<Run> {
        let is_command = self.is_for_command;
        let supplied = if is_command { INPUT_FILE.into() } else { format!("{ELSEWHERE}.input") };
        if request.with_files {
            fs::create_dir_all(self.folder.join(if is_command { "" } else { ELSEWHERE }))?;
            fs::write(self.folder.join(&supplied), request.input)?;
        }
        if let Some(plan) = request.plan {
            fs::write(self.folder.join(PROBES), plan)?;
        }
        let mut run = self.execute(launcher, request, guard, scratch)?;
        run.had_files = request.with_files;
        run.probes = request.plan.map(|_| self.take(PROBES)).unwrap_or_default();
        let notes = self.take(NOTES);
        run.notes = String::from_utf8_lossy(&notes).lines().filter_map(Note::parse).collect();
        if is_command {
            // No runtime watches a command, so these two are taken as opened.
            let note =
                |act, name: &str| Note { act, line: None, ours: name.into(), theirs: name.into() };
            run.notes = vec![note(Act::Read, INPUT_FILE), note(Act::Write, OUTPUT_FILE)];
        }

        for note in run.notes.iter().rev().filter(|note| note.act == Act::Write) {
            let path = self.folder.join(&note.ours);
            if let (None, Ok(file)) = (last_number(&run.stdout), File::open(&path))
                && let Ok(text) = process::read_bounded(&file)
            {
                run.stdout += &text;
                run.answer_file = Some(note.ours.clone());
            }
            let _ = fs::remove_file(path);
        }
        if request.with_files {
            let _ = fs::remove_file(self.folder.join(supplied));
            let _ = (!is_command).then(|| fs::remove_dir_all(self.folder.join(ELSEWHERE)));
        }
        run.answer = last_number(&run.stdout);
        Ok(run)
    }

    fn execute(
        &mut self,
        launcher: &Launcher,
        request: &Request,
        guard: Option<&Guard>,
        scratch: &Scratch,
    ) -> io::Result<Run> {
        let (folder, seed) = (&self.folder, launcher.seed_for(request));
        let limits = Limits {
            time: request.limit,
            memory_mb: launcher.memory_mb,
            written: &|| written(folder, self.is_for_command),
            interrupted: &|| scratch.is_stopped(),
        };
        let command = |words: &[OsString]| {
            let mut command = Command::new(match Path::new(&words[0]) {
                path if path.starts_with(".") => folder.join(path),
                path => path.to_owned(),
            });
            command.args(&words[1..]).current_dir(folder);
            command.env_clear().envs(launcher.environment.iter().cloned());
            if launcher.is_sanitized {
                command.envs(sanitizer::options(request.start == Start::Fresh));
            }
            command.envs(launcher.hash_seed.map(|name| (name, seed.to_string())));
            command.envs(environment::TEMPORARY.map(|name| (name, &scratch.path)));
            command.env("SHARKFUZZ_PROBES", folder.join(PROBES)).env("SHARKFUZZ_STDIN", STDIN);
            command
        };
        if cfg!(windows) {
            fs::write(folder.join(STDIN), request.input)?;
        }

        self.streams.load(request.input)?;
        if request.start == Start::Fresh || !launcher.can_serve() {
            return process::execute(command(&launcher.run), guard, &self.streams, &limits);
        }
        let server = match self.server.take() {
            Some((server, _)) => server,
            None => Server::start(command(&launcher.serve), folder, guard, &self.streams, &limits)?,
        };
        let (run, server) = server.run(&self.streams, &limits)?;
        self.server = server.map(|server| (server, seed));
        Ok(run)
    }

    /// Reads and removes a file, which need not exist.
    fn take(&self, name: &str) -> Vec<u8> {
        let path = self.folder.join(name);
        fs::read(&path).inspect(|_| _ = fs::remove_file(&path)).unwrap_or_default()
    }
}

/// The bytes in files that may stand for standard output.
fn written(folder: &Path, is_command: bool) -> u64 {
    let length = |path: PathBuf| fs::metadata(path).map_or(0, |file| file.len());
    if is_command {
        return length(folder.join(OUTPUT_FILE));
    }
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_ours =
        |name: &str| name.starts_with(".sharkfuzz") || name.starts_with("checked_solution");
    files.filter(|it| !is_ours(&it.file_name().to_string_lossy())).map(|it| length(it.path())).sum()
}
