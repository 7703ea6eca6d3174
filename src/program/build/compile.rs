//! One build, in a folder of its own.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering;

use super::tools::{COMPILE_TIME, Tool, companion};
use super::{Builder, Built};
use crate::program::error::{Error, ToolTrouble};
use crate::program::notices::gist;
use crate::program::run::process::Launcher;
use crate::program::run::{Ending, environment};

/// Complaints that are about the program, though they need not name its file.
const ABOUT_THE_PROGRAM: &[&str] = &[
    "undefined reference",
    "Undefined symbols",
    "unresolved external",
    "multiple definition",
    "duplicate symbol",
    "relocation",
    "SyntaxError",
    "UnicodeDecodeError",
    "null bytes",
];

/// What to build, beyond what the toolchain says.
#[derive(Clone, Copy, Default)]
pub struct Recipe<'a> {
    pub text: &'a str,
    /// The names and the texts of more files.
    pub extra: &'a [(&'a str, &'a str)],
    pub flags: &'a str,
    /// More flags, each left out if the tool complains of it.
    pub optional: &'a [&'a str],
}

impl Recipe<'_> {
    pub fn of(text: &str) -> Recipe<'_> {
        Recipe { text, ..Recipe::default() }
    }
}

/// The build's own, so that nothing is left outside it. MinGW cannot use one whose whole path is not ASCII.
fn temporary_folder(build: &Path) -> PathBuf {
    let is_unusable = cfg!(windows) && !build.as_os_str().is_ascii();
    let windows = env::var_os("SystemRoot").filter(|_| is_unusable);
    windows.map_or(".".into(), |windows| Path::new(&windows).join("Temp"))
}

impl Builder {
    pub(super) fn compile(&self, tool: &Tool, recipe: Recipe) -> Result<Built, Error> {
        let number = self.builds.fetch_add(1, Ordering::Relaxed);
        let folder = self.scratch.path.join(format!("build-{number}"));
        self.write_files(&folder, recipe)?;
        let toolchain = tool.toolchain;
        let expand = |template: &str| self.expand(template, tool, &folder, recipe);

        let words = |optional: &str| expand(&[toolchain.compile, recipe.flags, optional].join(" "));
        let optional = self.run_compiler(tool, &folder, words, recipe.optional.to_vec())?;

        let [mut run, mut serve] = [toolchain.run, toolchain.serve].map(expand);
        if let Some(name) = toolchain.run.split(' ').next().filter(|&name| run[0] == name) {
            let install = self.source.language.install;
            let missing = Error::Tool { name, trouble: ToolTrouble::Missing, install };
            run[0] = companion(&tool.path, name).ok_or(missing)?.into();
            serve[0].clone_from(&run[0]);
        }
        if self.source.runs_once {
            serve.clear();
        }
        // A static program needs no library, and would leave that path's remains on its heap.
        let is_static = optional.iter().any(|&it| !it.is_empty() && it == toolchain.static_link);
        let mut environment = environment::of_judge(!is_static);
        let own = toolchain.environment.iter();
        environment.extend(own.map(|&(name, value)| (name.into(), expand(value).remove(0))));
        let launcher = Launcher {
            run,
            serve,
            environment,
            hash_seed: toolchain.hash_seed,
            may_follow_hashes: self.source.may_follow_hashes,
            script: toolchain.is_interpreter().then(|| folder.join(&self.source.copy_name)),
            memory_mb: self.memory_mb.saturating_add(toolchain.headroom_mb),
            is_sanitized: false,
        };
        Ok(Built { tool: Some(tool.clone()), launcher })
    }

    /// Drops each optional flag that the compiler complains of, and gives those that it took.
    fn run_compiler<'f>(
        &self,
        tool: &Tool,
        folder: &Path,
        words: impl Fn(&str) -> Vec<OsString>,
        mut optional: Vec<&'f str>,
    ) -> Result<Vec<&'f str>, Error> {
        loop {
            let words = words(&optional.join(" "));
            let mut command = Command::new(&words[0]);
            if tool.toolchain.is_interpreter() {
                command.env_clear().envs(environment::of_judge(true));
            }
            command.envs(environment::TEMPORARY.map(|name| (name, temporary_folder(folder))));
            command.args(&words[1..]).current_dir(folder).env("LC_ALL", tool.toolchain.locale);
            let run = match self.kept.compile(&self.tools, tool, folder, &words[1..])? {
                Some(run) => run,
                None => self.tools.run(command, COMPILE_TIME)?,
            };
            let output = self.source.in_users_terms(&(run.stdout + &run.stderr), folder);
            if run.ending == Ending::Exited {
                return Ok(optional);
            } else if let Some(error) = Error::of_machine(&output) {
                return Err(error);
            } else if run.ending.is_runaway() {
                return Err(Error::CompilerRanAway);
            }
            let cannot_link = output.contains("ld returned") || output.contains("linker command");
            let is_blamed = |flags: &&str| {
                let mut stems = flags.split_whitespace().flat_map(|flag| flag.split('=').next());
                stems
                    .any(|stem| output.contains(stem) || stem.starts_with("-static") && cannot_link)
            };
            match optional.iter().position(is_blamed) {
                Some(blamed) => optional.remove(blamed),
                None => return Err(self.failure(tool, output)),
            };
        }
    }

    /// A compiler that fails without a word about the program has not refused it.
    fn failure(&self, tool: &Tool, output: String) -> Error {
        let is_about_program = self.source.line_of_error(&output).is_some()
            || output.contains(&format!("{}(", self.source.users_name))
            || ABOUT_THE_PROGRAM.iter().any(|words| output.contains(words));
        if is_about_program {
            Error::Compile { output, cause: None }
        } else {
            self.tool_error(tool.toolchain, ToolTrouble::Broken(gist(&output)))
        }
    }

    fn write_files(&self, folder: &Path, recipe: Recipe) -> io::Result<()> {
        let runtime = (self.source.language.runtime)(recipe.text);
        let runtime = runtime.iter().map(|(name, text)| (*name, text.as_str()));
        let copy = (self.source.copy_name.as_str(), recipe.text);
        for (name, text) in runtime.chain([copy]).chain(recipe.extra.iter().copied()) {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        Ok(())
    }

    /// The words of one of the table's commands.
    fn expand(&self, template: &str, tool: &Tool, folder: &Path, recipe: Recipe) -> Vec<OsString> {
        let extra = recipe.extra.iter().filter_map(|(name, _)| {
            let is_its =
                |(extension, _): &&(&str, &str)| name.rsplit('.').next() == Some(extension);
            Some(tool.toolchain.extras.iter().find(is_its)?.1.replace("{file}", name))
        });
        let template = template
            .replace("{extra}", &extra.collect::<Vec<_>>().join(" "))
            .replace("{source}", &self.source.copy_name)
            .replace("{class}", &self.source.main_class)
            .replace("{memory}", &self.memory_mb.to_string())
            .replace("{exe}", env::consts::EXE_SUFFIX);
        // A path may hold spaces, so it is put in only after the words are parted.
        let with_paths = |word: &str| match word {
            "{tool}" => tool.path.clone().into(),
            "{folder}" => folder.into(),
            _ => {
                word.strip_prefix("{folder}/").map_or(word.into(), |name| folder.join(name).into())
            }
        };
        template.split_whitespace().map(with_paths).collect()
    }
}
