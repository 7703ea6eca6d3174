//! The pages beside a folder's table. The user names only the table, so a replay takes the place of
//! nothing but an earlier replay of that table, which a mark in it proves.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use shark_harness::lang::Lang;
use shark_harness::stable_hash;

use super::super::files::{file_error, write_page};
use crate::view::page::SIGNATURE;

pub struct Replays<'a> {
    lang: Lang,
    pub table: &'a Path,
    written: Vec<PathBuf>,
}

impl<'a> Replays<'a> {
    pub fn beside(lang: Lang, table: &'a Path) -> Replays<'a> {
        Replays { lang, table, written: Vec::new() }
    }

    /// Writes `report-3.html` for `report.html`, or else `report-3-2.html` and so on.
    pub fn write(&mut self, number: usize, page: &str) -> Result<PathBuf> {
        let path = |attempt: usize| {
            let more = if attempt == 1 { String::new() } else { format!("-{attempt}") };
            self.table.with_file_name(format!("{}{number}{more}.html", self.prefix()))
        };
        let is_free = |path: &PathBuf| path.symlink_metadata().is_err() || self.is_replay(path);
        let path = (1..).map(path).find(is_free).expect("some name is free");
        write_page(self.lang, &path, &page.replacen(SIGNATURE, &self.start_of(&path), 1))?;
        self.written.push(path.clone());
        Ok(path)
    }

    /// Removes those of an earlier check that this one has not written again.
    pub fn remove_stale(&self) -> Result<()> {
        let folder = Path::new(".").join(self.table.parent().unwrap_or(self.table));
        for entry in fs::read_dir(&folder).map_err(file_error(self.lang, &folder))?.flatten() {
            let path = self.table.with_file_name(entry.file_name());
            let may_be_ours = entry.file_name().to_string_lossy().starts_with(&self.prefix());
            if may_be_ours && !self.written.contains(&path) && self.is_replay(&path) {
                fs::remove_file(&path).map_err(file_error(self.lang, &path))?;
            }
        }
        Ok(())
    }

    fn prefix(&self) -> String {
        format!("{}-", self.table.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// The mark holds both names, so a replay that the user has renamed is the user's.
    fn start_of(&self, path: &Path) -> String {
        let names =
            [self.table, path].map(|it| it.file_name().unwrap_or_default().as_encoded_bytes());
        let mark = stable_hash(&names.join(&b'/'));
        format!("{SIGNATURE}<!-- A replay of the table beside it: {mark:016x} -->\n")
    }

    fn is_replay(&self, path: &Path) -> bool {
        let expected = self.start_of(path);
        let mut start = vec![0; expected.len()];
        path.symlink_metadata().is_ok_and(|file| file.is_file())
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == expected.as_bytes()
    }
}
