//! Builds someone's solution as the judge does, and runs it within limits.
//!
//! This is no sandbox. It keeps an ordinary solution from changing the user's files: a copy runs in
//! a scratch folder, its files are redirected as it opens them, and on Linux its writes are confined.
//!
//! The first run changes this process for good: children inherit its larger stack limit, and on
//! Linux it kills any adopted child that has a process group of its own.

mod answer;
mod build;
mod executable;
mod folders;
mod javac;
pub mod languages;
mod notices;
mod os;
mod process;
mod run;
mod sanitizer;
mod scratch;
mod server;
mod slot;
pub mod source;
#[cfg(test)]
mod tests;
mod tools;
pub mod watch;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use self::build::{Builder, Recipe};
use self::executable::Setting;
pub use self::executable::{Executable, Start};
use self::folders::Folders;
use self::languages::Standing;
pub use self::notices::{BuildError, Edit, Habit, Warning, gist};
pub use self::run::{Act, Ending, Run};
use self::scratch::{Pending, Scratch};

/// What the user gave us.
#[derive(Clone, Debug)]
pub enum Given {
    /// A source file, whose extension tells its language.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// A solution that is ready to run, from any number of threads at once.
pub struct Program {
    setting: Arc<Setting>,
    first: Executable,
    second: Option<Pending<Option<Executable>>>,
    /// Whether the second has taken the place of the first.
    switched: AtomicBool,
    /// Set only if the first was built with a slim library.
    exact: Option<OnceLock<Pending<Result<Executable, BuildError>>>>,
}

impl Program {
    /// Builds a file, or finds a command. Once `stop` is set, builds and runs end at once.
    pub fn build(
        given: &Given,
        memory_mb: u64,
        stop: &'static AtomicBool,
    ) -> Result<Program, BuildError> {
        let scratch = Arc::new(Scratch::new(stop)?);
        let program = match given {
            Given::File(path) => Builder::new(path, scratch.clone(), memory_mb)
                .and_then(|builder| Program::of_file(builder, &scratch)),
            Given::Command(words) => {
                let folders = Folders::for_command(&scratch.path, std::env::current_dir()?, words);
                let built = folders.command(words, memory_mb)?;
                let setting = Setting::new(scratch.clone(), None, folders);
                let first = Executable::new(&setting, built);
                Ok(Program { setting, first, second: None, switched: false.into(), exact: None })
            }
        };
        program.inspect_err(|_| scratch.abandon())
    }

    fn of_file(builder: Builder, scratch: &Arc<Scratch>) -> Result<Program, BuildError> {
        let toolchains = builder.source.language.toolchains;
        let setting =
            Setting::new(scratch.clone(), Some(builder), Folders::for_file(&scratch.path));
        let builder = setting.builder();
        builder.source.edits.iter().for_each(|edit| setting.add_edit(edit.clone()));
        builder.source.warning.iter().for_each(|warning| setting.warn(warning.clone()));

        let begin_second = |toolchain| {
            let setting = setting.clone();
            scratch.begin(move || second_opinion(&setting, toolchain))
        };
        // Most programs suit the first toolchain, so the two builds go side by side.
        let mut second = begin_second(&toolchains[0]);
        let built = builder.build(toolchains)?;
        built.edit.iter().for_each(|edit| setting.add_edit(edit.clone()));
        built.warning.iter().for_each(|warning| setting.warn(warning.clone()));
        let used = built.tool.as_ref().expect("a file has a tool").toolchain;
        if !std::ptr::eq(used, &toolchains[0]) {
            second = begin_second(used);
        }
        let exact = built.is_slim.then(OnceLock::new);
        let first = Executable::new(&setting, built);
        Ok(Program { setting, first, second: Some(second), switched: false.into(), exact })
    }

    /// The build that is judged. See [`Self::exact`] for how it may differ from the judge's.
    pub fn judge(&self) -> &Executable {
        self.switched
            .load(Ordering::Relaxed)
            .then(|| self.built_second())
            .flatten()
            .unwrap_or(&self.first)
    }

    /// The sanitized build, or the other interpreter. This waits until it is built.
    pub fn second(&self) -> Option<&Executable> {
        self.built_second().filter(|_| !self.switched.load(Ordering::Relaxed))
    }

    /// Whether a build is [`Self::second`]. This does not wait.
    pub fn is_second(&self, executable: &Executable) -> bool {
        let second = self.second.as_ref().and_then(|second| second.get()?.as_ref());
        second.is_some_and(|it| std::ptr::eq(it, executable))
            && !std::ptr::eq(self.judge(), executable)
    }

    fn built_second(&self) -> Option<&Executable> {
        self.second.as_ref()?.wait().as_ref()
    }

    /// Starts on [`Self::exact`].
    pub fn prepare_exact(&self) -> Option<&Pending<Result<Executable, BuildError>>> {
        Some(self.exact.as_ref()?.get_or_init(|| {
            let (setting, tool) = (self.setting.clone(), self.first.tool().cloned());
            self.setting.scratch.begin(move || {
                let (builder, tool) = (setting.builder(), tool.expect("a file has a tool"));
                let optional = &[tool.toolchain.fast_start];
                let recipe = Recipe { text: &builder.source.text, optional, ..Recipe::default() };
                Ok(Executable::new(&setting, builder.compile(&tool, recipe)?))
            })
        }))
    }

    /// The build with the whole of `bits/stdc++.h`, if the judged one has only what it uses. They
    /// differ only in names that clash, and in what undefined behaviour does.
    pub fn exact(&self) -> Result<Option<&Executable>, BuildError> {
        self.prepare_exact().map(|exact| exact.wait().as_ref().map_err(Clone::clone)).transpose()
    }

    /// Judges the other interpreter from now on, if a crash only shows that ours is too old.
    pub fn switches_after(&self, input: &str, crash: &Run, limit: std::time::Duration) -> bool {
        let errors = self.first.tool().map_or(&[][..], |tool| tool.toolchain.too_old);
        let error_name = |run: &Run| gist(&run.stderr).split(':').next().map(str::to_owned);
        let may_be_too_old = error_name(crash).is_some_and(|name| errors.contains(&&*name));
        let Some(rival) = may_be_too_old.then(|| self.second()).flatten() else { return false };
        let gets_further = rival.run(input, limit, Start::Fresh).is_ok_and(|run| {
            run.ending == Ending::Exited
                || run.ending.is_crash() && error_name(&run) != error_name(crash)
        });
        if gets_further && let (Some(refused), Some(used)) = (self.first.name(), rival.name()) {
            self.switched.store(true, Ordering::Relaxed);
            let reason = gist(&crash.stderr);
            self.setting.warn(Warning::OtherToolchain { refused, used, reason });
        }
        gets_further
    }

    /// Whether each input is given a count of cases first, as the exam's template wants.
    pub fn is_counted(&self) -> bool {
        self.setting.counted.load(Ordering::Relaxed)
    }

    /// Turns that on, if the program plays a case twice when it is given a count of 2.
    pub fn takes_count(&self, input: &str, score: u64, limit: std::time::Duration) -> bool {
        let plays_twice = |run: Run| {
            let is_second = |line: &str| line.contains("#2");
            run.stdout.contains("#1") && run.stdout.lines().any(is_second)
                || run.stdout.split_whitespace().eq([&*score.to_string(); 2])
        };
        let twice = || self.judge().run(&format!("2\n{input}{input}"), limit, Start::Warm);
        let takes = !self.is_counted() && twice().is_ok_and(plays_twice);
        self.setting.counted.fetch_or(takes, Ordering::Relaxed);
        takes
    }

    /// What the build and the runs so far have shown that a judge would reject.
    pub fn edits(&self) -> Vec<Edit> {
        self.setting.edits.lock().unwrap().iter().cloned().collect()
    }

    /// What else they have shown.
    pub fn warnings(&self) -> Vec<Warning> {
        self.setting.warnings.lock().unwrap().iter().cloned().collect()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.setting.scratch.abandon();
    }
}

/// What else must agree with a build by this toolchain.
fn second_opinion(
    setting: &Arc<Setting>,
    used: &'static languages::Toolchain,
) -> Option<Executable> {
    if used.sanitizers.is_some() {
        return sanitizer::build(setting, used);
    }
    let builder = setting.builder();
    let is_rival =
        |it: &&languages::Toolchain| it.standing == Standing::Rival && it.name != used.name;
    let rival = builder.source.language.toolchains.iter().find(is_rival)?;
    let recipe = Recipe { text: &builder.source.text, ..Recipe::default() };
    let built = builder.compile(&builder.tools.locate(rival).ok()??, recipe).ok()?;
    Some(Executable::new(setting, built))
}
