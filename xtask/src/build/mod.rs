//! Builds the campaigns' programs, and learns from cargo where they are.

mod instrument;
mod stale;

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
pub use instrument::wrap_rustc;
use serde_json::Value;
use xshell::{Shell, cmd};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Sanitizer {
    None,
    Address,
}

/// What is built.
#[derive(Clone, Copy)]
pub enum Build {
    /// The fuzz targets.
    Fuzzers(Sanitizer),
    /// `xtask/campaign`.
    Campaign(Sanitizer),
    /// `xtask/grading`.
    Grading,
    /// The core's tests, and the campaign.
    Tests,
}

/// What cargo has said.
pub struct Built {
    messages: Vec<Value>,
    pub has_succeeded: bool,
}

impl Build {
    /// Builds the workspace in the shell's folder, and shows what the compiler says.
    pub fn run(self, sh: &Shell) -> Result<Built> {
        let built = self.run_as(sh, "json-render-diagnostics", Stdio::inherit())?;
        ensure!(built.has_succeeded, "the build failed; the compiler's message is above");
        Ok(built)
    }

    /// The same in silence, for a caller that expects errors.
    pub fn attempt(self, sh: &Shell) -> Result<Built> {
        self.run_as(sh, "json", Stdio::null())
    }

    fn run_as(self, sh: &Shell, format: &str, stderr: Stdio) -> Result<Built> {
        // The folder belongs to this checkout, whatever `CARGO_TARGET_DIR` says.
        let (root, folder) = (sh.current_dir(), sh.current_dir().join(self.folder()));
        let what = match self {
            Build::Fuzzers(_) => "build --package shark-fuzz --features libfuzzer",
            Build::Campaign(_) => "build --package campaign",
            Build::Grading => "build --package grading",
            Build::Tests => "test --no-run --package shark-core --package campaign",
        };
        let what = what.split(' ');
        let mut cargo =
            Command::from(cmd!(sh, "cargo {what...} --profile campaign --target-dir {folder}"));
        if let Some(kinds) = self.instruments() {
            cargo
                .env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?)
                .env(instrument::VARIABLE, kinds);
        }
        cargo.args(["--message-format", format]).stderr(stderr);
        let output = stale::guarding(sh, &root, &folder, || Ok(cargo.output()?))?;
        let lines = output.stdout.split(|&byte| byte == b'\n');
        let messages = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        Ok(Built { messages, has_succeeded: output.status.success() })
    }

    /// Cargo keeps a wrapper's output apart from the plain one, but not one set of flags from another.
    fn folder(self) -> &'static str {
        match self {
            Build::Fuzzers(Sanitizer::Address) => "target/fuzz/address-fuzzers",
            Build::Campaign(Sanitizer::Address) => "target/fuzz/address-campaign",
            _ => "target",
        }
    }

    fn instruments(self) -> Option<&'static str> {
        match self {
            Build::Fuzzers(Sanitizer::None) => Some("coverage"),
            Build::Fuzzers(Sanitizer::Address) => Some("coverage address"),
            Build::Campaign(Sanitizer::Address) => Some("address"),
            _ => None,
        }
    }
}

impl Built {
    fn programs(&self) -> impl Iterator<Item = (&Value, &Path)> {
        self.messages.iter().filter_map(|it| Some((it, it["executable"].as_str()?.as_ref())))
    }

    /// The program of this name.
    pub fn program(&self, name: &str) -> Result<PathBuf> {
        let is_it = |it: &Value| it["target"]["name"] == name && it["profile"]["test"] == false;
        let path = self.programs().find(|(it, _)| is_it(it)).map(|(_, path)| path.to_owned());
        path.with_context(|| format!("cargo has built no program `{name}`"))
    }

    /// The programs that test the core.
    pub fn tests_of_the_core(&self) -> Vec<PathBuf> {
        let is_it = |it: &Value| {
            it["profile"]["test"] == true
                && it["target"]["name"].as_str().is_some_and(|name| name.ends_with("core"))
        };
        self.programs().filter(|(it, _)| is_it(it)).map(|(_, path)| path.to_owned()).collect()
    }

    fn errors(&self) -> impl Iterator<Item = &Value> {
        self.messages.iter().map(|it| &it["message"]).filter(|it| it["level"] == "error")
    }

    /// The file and the offset in it of each error.
    pub fn places_of_errors(&self) -> Vec<(&Path, usize)> {
        let spans = self.errors().filter_map(|error| error["spans"].as_array()).flatten();
        let primary = spans.filter(|span| span["is_primary"] == true);
        primary
            .filter_map(|span| {
                Some((span["file_name"].as_str()?.as_ref(), span["byte_start"].as_u64()? as usize))
            })
            .collect()
    }

    /// The errors as the compiler shows them.
    pub fn text_of_errors(&self) -> String {
        self.errors().filter_map(|error| error["rendered"].as_str()).collect()
    }
}

/// Says at once why libFuzzer cannot be built here, if that is so.
pub fn check_for_libfuzzer(sh: &Shell, sanitizer: Sanitizer) -> Result<()> {
    const INSTEAD: &str = "`cargo xtask diff` and `cargo xtask exhaust` need none of that";
    if cfg!(windows) {
        // Without a sanitizer nothing defines the bounds of the coverage sections.
        ensure!(
            cfg!(target_env = "msvc") && sanitizer == Sanitizer::Address,
            "on Windows, libFuzzer links only with MSVC and `--sanitizer address`, or else in WSL; {INSTEAD}"
        );
        return Ok(());
    }
    let compiler = sh.var("CXX").unwrap_or_else(|_| "c++".to_owned());
    let words = compiler.split_whitespace();
    let version = cmd!(sh, "env {words...} --version").ignore_stderr().read();
    version.map(drop).ok().with_context(|| {
        format!(
            "libFuzzer needs a C++ compiler; install g++ or clang++, or set CXX to one. {INSTEAD}"
        )
    })
}

/// The files below a folder, but for what tools keep there.
pub fn sources(folder: &Path) -> Result<Vec<PathBuf>> {
    const OF_TOOLS: [&str; 5] = ["target", ".git", "node_modules", "corpus", "artifacts"];
    let (mut files, mut paths) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(path) = paths.pop() {
        if path.is_file() {
            files.push(path);
        } else if path.is_dir() {
            for entry in path.read_dir()? {
                let entry = entry?;
                paths.extend(
                    OF_TOOLS.iter().all(|name| entry.file_name() != *name).then(|| entry.path()),
                );
            }
        }
    }
    files.sort();
    Ok(files)
}
