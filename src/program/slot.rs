//! A folder in which one run after another takes place, with its streams and its started runtime.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use shark_harness::stable_hash;

use super::answer::last_number;
use super::build::Built;
use super::executable::{Setting, Start};
use super::folders::{INPUT_FILE, OUTPUT_FILE};
use super::notices::BuildError;
use super::process::{self, Limits, Streams};
use super::run::{Act, Note, Run};
use super::sanitizer;
use super::server::Server;

/// Where the runtimes send every path that a judge lacks. It exists only in runs with files.
pub const ELSEWHERE: &str = "elsewhere/";
const NOTES: &str = ".sharkfuzz-notes";
const PROBES: &str = ".sharkfuzz-probes";
/// What a program opens in place of `/dev/stdin`.
const STDIN: &str = if cfg!(windows) { ".sharkfuzz-stdin" } else { "/dev/stdin" };

pub struct Request<'a> {
    pub input: &'a str,
    pub limit: Duration,
    /// Whether the program finds the files that it has at home.
    pub with_files: bool,
    pub start: Start,
    /// The orders for the probes of a copy that has them. They add their log to it.
    pub plan: Option<&'a str>,
}

pub struct Slot {
    server: Option<Server>,
    folder: PathBuf,
    streams: Streams,
}

impl Slot {
    pub fn new(setting: &Setting, built: &Built) -> Result<Slot, BuildError> {
        let folder = setting.folders.make()?;
        if let Some(script) = &built.launcher.script {
            fs::copy(script, folder.join(script.file_name().unwrap_or_default()))?;
        }
        Ok(Slot { server: None, folder, streams: Streams::new()? })
    }

    pub fn run(&mut self, setting: &Setting, built: &Built, request: &Request) -> io::Result<Run> {
        let is_command = setting.builder.is_none();
        let supplied = if is_command { INPUT_FILE.into() } else { format!("{ELSEWHERE}.input") };
        if request.with_files {
            fs::create_dir_all(self.folder.join(if is_command { "" } else { ELSEWHERE }))?;
            fs::write(self.folder.join(&supplied), request.input)?;
        }
        if let Some(plan) = request.plan {
            fs::write(self.folder.join(PROBES), plan)?;
        }
        let mut run = self.execute(setting, built, request)?;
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
        if let Some(builder) = &setting.builder {
            run.stdout = builder.in_users_terms(&run.stdout, &self.folder);
            run.stderr = builder.in_users_terms(&run.stderr, &self.folder);
        } else {
            run.stderr = run.stderr.replace(&*self.folder.to_string_lossy(), ".");
        }
        Ok(run)
    }

    fn execute(&mut self, setting: &Setting, built: &Built, request: &Request) -> io::Result<Run> {
        let (folder, guard, launcher) = (&self.folder, setting.folders.guard(), &built.launcher);
        let limits = Limits {
            time: request.limit,
            memory_mb: launcher.memory_mb,
            written: &|| written(folder, setting.builder.is_none()),
            interrupted: &|| setting.scratch.is_stopped(),
        };
        let is_served = request.start == Start::Warm && built.can_serve();
        let words = if is_served { &launcher.serve } else { &launcher.run };
        let mut command = Command::new(match Path::new(&words[0]) {
            path if path.starts_with(".") => folder.join(path),
            path => path.to_owned(),
        });
        // A judge draws Python's hash seed at random. Ours varies too, and yet repeats.
        let hash_seed = if is_served { 1 } else { stable_hash(request.input.as_bytes()) as u32 };
        command.args(&words[1..]).current_dir(folder).envs(launcher.environment.iter().cloned());
        if built.is_sanitized {
            command.envs(sanitizer::options(request.start == Start::Fresh));
        }
        command.env("PYTHONHASHSEED", hash_seed.to_string()).env("TMPDIR", &setting.scratch.path);
        command.env("SHARKFUZZ_PROBES", folder.join(PROBES)).env("SHARKFUZZ_STDIN", STDIN);
        if cfg!(windows) {
            fs::write(folder.join(STDIN), request.input)?;
        }

        self.streams.load(request.input)?;
        if !is_served {
            return process::execute(&mut command, guard, &self.streams, &limits);
        }
        let start = || Server::start(&mut command, folder, guard, &self.streams, &limits);
        let (run, server) =
            self.server.take().map_or_else(start, Ok)?.run(&self.streams, &limits)?;
        self.server = server;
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
