//! Folders of right programs, with a folder in each for a game.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use shark_harness::Problem;

#[derive(Clone)]
pub struct Program {
    pub game: Problem,
    pub path: PathBuf,
    pub text: String,
}

impl Program {
    pub fn read(game: Problem, path: PathBuf) -> Result<Program> {
        Ok(Program { game, text: String::from_utf8_lossy(&fs::read(&path)?).into_owned(), path })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// In the order of their paths.
pub fn programs(folders: &[impl AsRef<Path>]) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for (folder, game) in folders.iter().flat_map(|folder| Problem::ALL.map(|game| (folder, game)))
    {
        for entry in fs::read_dir(folder.as_ref().join(game.name())).into_iter().flatten() {
            programs.push(Program::read(game, entry?.path())?);
        }
    }
    programs.sort_by(|a, b| a.path.cmp(&b.path));
    ensure!(
        !programs.is_empty(),
        "no folder holds a program in a folder that is named after its game"
    );
    Ok(programs)
}
