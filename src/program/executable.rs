//! One build of a program.

use std::sync::{Arc, Mutex};

use super::build::{Builder, Built, Tool};
use super::error::Error;
use super::notices::gist;
use super::run::folders::Folders;
use super::run::process::HASH_SEEDS;
use super::run::slot::Slot;
use super::run::{Ending, Request, Run, Start, sanitizer};
use super::scratch::Scratch;
use super::source::Source;

/// What runtimes say when the guard refuses a change.
const DENIALS: [&str; 5] =
    ["Permission denied", "Operation not permitted", "EACCES", "EPERM", "AccessDenied"];

/// What the builds of one program share.
pub struct Home {
    pub folders: Folders,
    /// `None` for a command.
    pub builder: Option<Builder>,
    pub scratch: Arc<Scratch>,
}

impl Home {
    pub fn builder(&self) -> &Builder {
        self.builder.as_ref().expect("only a file is built")
    }
}

pub struct Executable {
    /// Those that no run is using. They come first, so that their servers end before their folders.
    idle: Mutex<Vec<Slot>>,
    /// One for each hash seed. Waiting for a seed's runtime is quicker than starting another.
    turns: [Mutex<()>; HASH_SEEDS as usize],
    home: Arc<Home>,
    built: Built,
}

impl Executable {
    pub(super) fn new(home: &Arc<Home>, built: Built) -> Executable {
        Executable { idle: Mutex::default(), turns: Default::default(), home: home.clone(), built }
    }

    /// Its toolchain, such as `Python (PyPy)`, or `None` for a command.
    pub fn name(&self) -> Option<&'static str> {
        self.tool().map(|tool| tool.toolchain.name)
    }

    /// `None` for a command.
    pub fn source(&self) -> Option<&Source> {
        self.home.builder.as_ref().map(|builder| &builder.source)
    }

    pub fn is_sanitized(&self) -> bool {
        self.built.launcher.is_sanitized
    }

    pub fn is_interpreted(&self) -> bool {
        self.built.launcher.script.is_some()
    }

    /// Whether [`Start::Kept`] spares a new process.
    pub fn can_serve(&self) -> bool {
        self.built.launcher.can_serve()
    }

    /// Whether [`Request::luck`] may change what it does.
    pub fn depends_on_luck(&self) -> bool {
        self.built.launcher.may_follow_hashes && self.built.launcher.hash_seed.is_some()
    }

    /// Whether a crash may only mean that the rival interpreter has something that this one lacks.
    pub fn may_lack(&self, crash: &Run) -> bool {
        let errors = self.tool().map_or(&[][..], |tool| tool.toolchain.may_lack);
        errors.contains(&&*crash.error_name())
    }

    /// The error to report in place of a crash, if an outdated interpreter may be its cause.
    pub fn if_outdated(&self, crash: &Run) -> Option<Error> {
        let tool = self.tool()?;
        let errors = tool.toolchain.outdated_errors;
        errors.iter().find(|words| crash.stderr.contains(*words))?;
        self.home.builder().if_outdated(tool, &crash.stderr)
    }

    /// A quick build of another text by the same tool, with more files. It must decide no verdict.
    /// If it does not build, this gives the lines that the compiler refuses, as far as it says.
    pub fn rebuilt(
        &self,
        text: &str,
        extra: &[(&str, &str)],
    ) -> Result<Result<Executable, Vec<usize>>, Error> {
        let Some(tool) = self.tool() else { return Ok(Err(Vec::new())) };
        let builder = self.home.builder();
        match builder.hasty_build(tool, text, extra) {
            Ok(built) => Ok(Ok(Executable::new(&self.home, built))),
            Err(Error::Compile { output, .. }) => {
                let errors = output.lines().filter(|line| line.contains("error"));
                Ok(Err(errors.filter_map(|it| builder.source.line_of_error(it)).collect()))
            }
            Err(Error::Tool { .. } | Error::CompilerRanAway) => Ok(Err(Vec::new())),
            Err(error) => Err(error),
        }
    }

    /// Runs one input. An error says nothing about the program's answer.
    pub fn run(&self, request: &Request) -> Result<Run, Error> {
        let (Home { folders, scratch, .. }, launcher) = (&*self.home, &self.built.launcher);
        let is_kept = request.start == Start::Kept && self.can_serve();
        let seed = is_kept.then(|| launcher.seed_for(request));
        let turn = |seed: u32| self.turns[seed as usize % self.turns.len()].lock();
        let _turn = seed.filter(|_| self.depends_on_luck()).map(turn);
        let mut slot = self.slot_for(seed)?;
        let mut run = slot.run(launcher, request, folders.guard(), scratch)?;
        if let Some(source) = self.source() {
            run.stdout = source.in_users_terms(&run.stdout, &slot.folder);
            run.stderr = source.in_users_terms(&run.stderr, &slot.folder);
        } else {
            run.stderr = run.stderr.replace(&*slot.folder.to_string_lossy(), ".");
        }
        self.idle.lock().unwrap().push(slot);

        if let Some(error) = self.not_the_programs_doing(&run) {
            return Err(error);
        }
        if let Some(source) = self.source().filter(|_| self.is_sanitized()) {
            sanitizer::read_report(&mut run, &source.users_name);
        }
        Ok(run)
    }

    fn not_the_programs_doing(&self, run: &Run) -> Option<Error> {
        if run.ending == Ending::Interrupted {
            return Some(Error::Interrupted);
        } else if !run.ending.is_crash() && run.answer.is_some() {
            return None;
        }
        let is_denied = DENIALS.iter().any(|words| run.stderr.contains(words));
        if is_denied && self.home.folders.guard().is_some() {
            Some(Error::AccessDenied(gist(&run.stderr)))
        } else if run.ending == Ending::Killed("SIGKILL".to_owned()) {
            // When we kill a program, the ending is the limit that it passed.
            Some(Error::Machine("SIGKILL".to_owned()))
        } else {
            Error::of_machine(&run.stderr).or_else(|| Error::of_machine(&run.stdout))
        }
    }

    /// An idle slot, or a new one. A kept runtime serves only cases with its own hash seed.
    fn slot_for(&self, wanted: Option<u32>) -> Result<Slot, Error> {
        let mut idle = self.idle.lock().unwrap();
        let serving = idle.iter().rposition(|slot| slot.served_seed() == wanted);
        let free = || idle.iter().rposition(|slot| slot.served_seed().is_none());
        if let Some(index) = serving.or_else(free) {
            return Ok(idle.remove(index));
        }
        drop(idle);
        Slot::new(&self.home.folders, &self.built.launcher)
    }

    fn tool(&self) -> Option<&Tool> {
        self.built.tool.as_ref()
    }
}
