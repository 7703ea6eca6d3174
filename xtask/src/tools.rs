//! Pinned cargo tools, installed inside the checkout.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The path of a tool at this version: the one on PATH, or else one under `target/tools`.
pub fn ensure(sh: &Shell, name: &str, version: &str) -> Result<PathBuf> {
    let folder = crate::root().join("target").join("tools");
    let local = folder.join("bin").join(format!("{name}{EXE_SUFFIX}"));
    let subcommand = name.trim_start_matches("cargo-");
    let is_pinned = |program: &PathBuf| {
        let said = cmd!(sh, "{program} {subcommand} --version").quiet().ignore_stderr().read();
        said.is_ok_and(|said| said.split_whitespace().any(|word| word == version))
    };
    if let Some(program) = [local.clone(), name.into()].into_iter().find(is_pinned) {
        return Ok(program);
    }
    eprintln!("Installing {name} {version} under target/tools, once. This takes a minute or two.");
    cmd!(
        sh,
        "cargo install {name} --version {version} --locked --debug --force --quiet --root {folder}"
    )
    .quiet()
    .run()
    .with_context(|| {
        format!("could not install {name}; check that the crate registry can be reached")
    })?;
    Ok(local)
}
