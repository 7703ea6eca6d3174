//! Turns a source file into a command that runs it.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::languages::{self, Kind, Standing, Toolchain, VISUAL_STUDIO_NAMES};
use super::notices::{BuildError, Edit, Habit, Warning, gist, line_in};
use super::os::Pipes;
use super::process::Launcher;
use super::run::Ending;
use super::scratch::Scratch;
use super::source::{Source, native};
use super::tools::{Tool, Tools, companion};

/// It must fit in the real stack: 1 MB on Windows, and just under 64 MB on macOS.
const NODE_STACK_KB: &str = if cfg!(windows) { "900" } else { "60000" };
const MAX_SOURCE_BYTES: u64 = 4 << 20;

/// What to build, beyond what the toolchain says.
#[derive(Clone, Copy, Default)]
pub struct Recipe<'a> {
    pub text: &'a str,
    /// The names and the texts of more files.
    pub extra: &'a [(&'a str, &'a str)],
    pub flags: &'a str,
    /// More flags, each left out if the tool complains of it.
    pub optional: &'a [&'a str],
    /// Whether to use [`native::slim_library`].
    pub slim: bool,
    /// Whether a script's syntax is taken on trust.
    pub unchecked: bool,
}

/// A program that a toolchain has accepted.
#[derive(Clone)]
pub struct Built {
    /// `None` for a command.
    pub tool: Option<Tool>,
    pub launcher: Launcher,
    pub warning: Option<Warning>,
    pub edit: Option<Edit>,
    pub is_slim: bool,
    pub is_sanitized: bool,
}

impl Built {
    pub fn of(tool: Option<Tool>, launcher: Launcher) -> Built {
        Built { tool, launcher, warning: None, edit: None, is_slim: false, is_sanitized: false }
    }

    pub fn can_serve(&self) -> bool {
        Pipes::EXIST && !self.launcher.serve.is_empty()
    }
}

/// A source file, and all that it takes to build it.
pub struct Builder {
    pub source: Source,
    pub copy_name: String,
    pub users_name: String,
    pub tools: Tools,
    scratch: Arc<Scratch>,
    memory_mb: u64,
    builds: AtomicUsize,
}

impl Builder {
    pub fn new(path: &Path, scratch: Arc<Scratch>, memory_mb: u64) -> Result<Builder, BuildError> {
        let bytes =
            read(path).map_err(|error| BuildError::Unreadable(path.into(), error.into()))?;
        let (language, extension) =
            languages::detect(path).ok_or_else(|| BuildError::UnknownLanguage(path.to_owned()))?;
        let source = Source::new(&bytes, language);
        let extension = match language.kind {
            Kind::JavaScript if source.is_module() => "mjs",
            Kind::JavaScript => "cjs",
            _ => extension,
        };
        Ok(Builder {
            source,
            copy_name: format!("checked_solution.{extension}"),
            users_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            tools: Tools::new(scratch.clone()),
            scratch,
            memory_mb,
            builds: AtomicUsize::new(0),
        })
    }

    /// Builds as the judge does, with the first of the toolchains that accepts the program.
    pub fn build(&self, toolchains: &'static [Toolchain]) -> Result<Built, BuildError> {
        let mut refusal: Option<(&Toolchain, String)> = None;
        for toolchain in toolchains {
            let said = refusal.as_ref().map_or("", |(_, output)| output);
            let is_microsofts = VISUAL_STUDIO_NAMES.iter().any(|name| said.contains(name));
            if toolchain.standing == Standing::VisualStudio && !is_microsofts
                || toolchain.standing == Standing::LastResort && refusal.is_some()
            {
                continue;
            }
            let Some(tool) = self.tools.locate(toolchain)? else { continue };
            let optional = &[toolchain.fast_start];
            let recipe = Recipe { text: &self.source.text, optional, ..Recipe::default() };
            match self.compile_soon(&tool, recipe) {
                Ok(built) => return Ok(self.with_notice(built, toolchain, refusal)),
                Err(BuildError::Compile { output }) => {
                    // A compiler's errors under its other standards would only confuse, unless it
                    // does not know the first standard.
                    let is_news = |(refused, said): &(&Toolchain, String)| {
                        refused.tool != toolchain.tool || !said.contains(&self.users_name)
                    };
                    if refusal.as_ref().is_none_or(is_news) {
                        refusal = Some((toolchain, output));
                    }
                }
                Err(error) => return Err(error),
            }
        }
        let usual =
            toolchains.iter().find(|it| it.standing == Standing::Rival).unwrap_or(&toolchains[0]);
        Err(match refusal {
            Some((_, output)) => BuildError::Compile { output },
            None => BuildError::MissingToolchain(usual.tool[0]),
        })
    }

    /// Adds what it means that an earlier toolchain refused the program.
    fn with_notice(
        &self,
        mut built: Built,
        used: &Toolchain,
        refusal: Option<(&Toolchain, String)>,
    ) -> Built {
        let lines = self.source.lines_naming(VISUAL_STUDIO_NAMES);
        // Every compiler on Windows knows these names, and so refuses nothing.
        let is_windows_only = cfg!(windows) && !self.source.text.contains("define scanf_s");
        if !lines.is_empty() && (is_windows_only || used.standing == Standing::VisualStudio) {
            built.edit = Some(Edit { lines, habit: Habit::VisualStudio });
        }
        let Some((refused, output)) = refusal else { return built };
        let reason = gist(&output);
        match used.standing {
            Standing::Offered | Standing::Rival => {
                let (refused, used) = (refused.name, used.name);
                built.warning = Some(Warning::OtherToolchain { refused, used, reason });
            }
            Standing::VisualStudio | Standing::LastResort => {}
            // With no line, it is the compiler that is too old to know the judge's release.
            Standing::TooNew => {
                let line = line_in(&reason, &self.users_name);
                built.edit = line.map(|it| Edit { lines: vec![it], habit: Habit::TooNew(reason) });
            }
        }
        built
    }

    /// Builds with a slim library if that will do, and with the real one if not.
    pub fn compile_soon(&self, tool: &Tool, recipe: Recipe) -> Result<Built, BuildError> {
        match self.compile(tool, Recipe { slim: true, ..recipe }) {
            Err(BuildError::Compile { .. }) if native::slim_library(recipe.text).is_some() => {
                self.compile(tool, recipe)
            }
            result => result,
        }
    }

    /// Builds once, in a folder of its own.
    pub fn compile(&self, tool: &Tool, recipe: Recipe) -> Result<Built, BuildError> {
        let number = self.builds.fetch_add(1, Ordering::Relaxed);
        let name = format!("build-{number}");
        let folder = self.scratch.path.join(&name);
        let toolchain = tool.toolchain;
        let include = if toolchain.standing == Standing::LastResort { "/FI" } else { "-include" };
        let extra = self.write_files(&folder, recipe, include)?;
        let expand = |template: &str| -> Vec<OsString> {
            let words = template.split_whitespace();
            words.flat_map(|word| self.expand(word, tool, &folder, &extra)).collect()
        };

        let is_script = toolchain.run.contains("{source}");
        let mut optional = recipe.optional.to_vec();
        if !(is_script && recipe.unchecked) {
            let words =
                |optional: &str| expand(&[toolchain.compile, recipe.flags, optional].join(" "));
            self.compile_with(tool, &name, words, &mut optional)?;
        }

        let [mut run, mut serve] = [toolchain.run, toolchain.serve].map(expand);
        if let Some(name) = toolchain.run.split(' ').next().filter(|&name| run[0] == name) {
            run[0] = companion(&tool.path, name).ok_or(BuildError::MissingToolchain(name))?.into();
            serve[0].clone_from(&run[0]);
        }
        if self.copy_name.ends_with(".mjs") {
            serve.clear();
        }
        let environment = toolchain.environment.iter();
        let mut environment: Vec<_> =
            environment.map(|&(name, it)| (name, expand(it).remove(0))).collect();
        if !toolchain.fast_start.is_empty() && optional.contains(&toolchain.fast_start) {
            // A static program needs no library, and would leave this path's remains on its heap.
            environment.push(("LD_LIBRARY_PATH", OsString::new()));
        }
        let launcher = Launcher {
            run,
            serve,
            environment,
            script: is_script.then(|| folder.join(&self.copy_name)),
            memory_mb: self.memory_mb.saturating_add(toolchain.headroom_mb),
        };
        let is_slim = recipe.slim && native::slim_library(recipe.text).is_some();
        Ok(Built { is_slim, ..Built::of(Some(tool.clone()), launcher) })
    }

    /// Runs the compiler in a build's folder, and drops each optional flag that it complains of.
    fn compile_with(
        &self,
        tool: &Tool,
        folder: &str,
        words: impl Fn(&str) -> Vec<OsString>,
        optional: &mut Vec<&str>,
    ) -> Result<(), BuildError> {
        loop {
            let run = self.tools.run_compiler(tool, &words(&optional.join(" ")), folder)?;
            if run.ending == Ending::Exited {
                return Ok(());
            }
            let said = |words: &str| run.stderr.contains(words);
            let cannot_link = said("ld returned") || said("linker command");
            let is_blamed = |flags: &&str| {
                let mut stems = flags.split_whitespace().flat_map(|flag| flag.split('=').next());
                stems.any(|stem| said(stem) || stem.starts_with("-static") && cannot_link)
            };
            let Some(blamed) = optional.iter().position(is_blamed) else {
                let output = self
                    .in_users_terms(&(run.stdout + &run.stderr), &self.scratch.path.join(folder));
                return Err(BuildError::Compile { output });
            };
            optional.remove(blamed);
        }
    }

    /// Writes a build's files, and gives the arguments that stand for `{extra}`.
    fn write_files(
        &self,
        folder: &Path,
        recipe: Recipe,
        include: &str,
    ) -> io::Result<Vec<OsString>> {
        let is_native = matches!(self.source.language.kind, Kind::C | Kind::Cpp);
        let prelude = native::prelude(recipe.text).filter(|_| is_native);
        let mut extra = recipe.extra.to_vec();
        extra.extend(prelude.as_deref().map(|text| ("prelude.h", text)));
        fs::create_dir_all(folder.join("bits"))?;
        fs::create_dir_all(folder.join("whole/bits"))?;
        fs::write(folder.join("whole/bits/stdc++.h"), native::whole_library())?;
        let own = [(self.copy_name.as_str(), recipe.text), self.source.language.runtime];
        for (name, text) in own.iter().chain(&extra) {
            fs::write(folder.join(name), text)?;
        }

        let mut arguments: Vec<OsString> = Vec::new();
        if let Some(library) =
            native::slim_library(recipe.text).filter(|_| is_native && recipe.slim)
        {
            fs::write(folder.join("bits/stdc++.h"), library)?;
            arguments.push("-I.".into());
        }
        for (name, _) in extra {
            match name.rsplit('.').next() {
                Some("h") => arguments.extend([include.into(), name.into()]),
                Some("js" | "cjs") => arguments.extend(["-r".into(), folder.join(name).into()]),
                _ => arguments.push(name.into()),
            }
        }
        Ok(arguments)
    }

    /// Puts the user's names in place of ours, in the output of something that ran in `folder`.
    pub fn in_users_terms(&self, output: &str, folder: &Path) -> String {
        let full_path = folder.join(&self.copy_name);
        let mut output = output
            .replace(&*full_path.to_string_lossy(), &self.copy_name)
            .replace(&self.copy_name, &self.users_name);
        for (ours, theirs) in &self.source.renamed {
            output = output.replace(ours, theirs);
        }
        output
    }

    fn expand(&self, word: &str, tool: &Tool, folder: &Path, extra: &[OsString]) -> Vec<OsString> {
        vec![match word {
            "{extra}" => return extra.to_vec(),
            "{tool}" => tool.path.clone().into(),
            "{binary}" => folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX)).into(),
            "{folder}" => folder.into(),
            "{source}" => self.copy_name.clone().into(),
            "{class}" => self.source.main_class.clone().into(),
            _ => match word.strip_prefix("{folder}/") {
                Some(name) => folder.join(name).into(),
                None => word
                    .replace("{memory}", &self.memory_mb.to_string())
                    .replace("{stack}", NODE_STACK_KB)
                    .into(),
            },
        }]
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
