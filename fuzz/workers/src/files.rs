//! The files through which a worker reports.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;

use crate::census::Census;

/// A worker's folder.
#[derive(Clone)]
pub struct Files(pub PathBuf);

/// The input that a worker has last begun on.
pub struct Note {
    /// Its place in the campaign. Those of the sharp set have none, and so come first.
    pub number: Option<u64>,
    /// The input.
    pub bytes: Vec<u8>,
}

/// Where a worker notes its inputs, each over the last.
pub struct Notes(File);

impl Notes {
    /// It takes two system calls, after which the note outlives any crash.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn write(&mut self, number: Option<u64>, bytes: &[u8]) -> io::Result<()> {
        let header = [number.unwrap_or(u64::MAX), bytes.len() as u64].map(u64::to_le_bytes);
        self.0.rewind()?;
        self.0.write_all(&[header.as_flattened(), bytes].concat())
    }
}

impl Files {
    /// Opens the file of notes.
    ///
    /// # Errors
    /// If it cannot be made.
    pub fn notes(&self) -> io::Result<Notes> {
        File::create(self.0.join("input")).map(Notes)
    }

    /// The last note.
    pub fn note(&self) -> Option<Note> {
        let file = fs::read(self.0.join("input")).ok()?;
        let (number, rest) = file.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let [number, length] = [*number, *length].map(u64::from_le_bytes);
        let bytes = rest.get(..usize::try_from(length).ok()?)?.to_vec();
        Some(Note { number: (number != u64::MAX).then_some(number), bytes })
    }

    /// Replaces the census in one step, since it may be read at any time.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn save(&self, census: &Census) -> io::Result<()> {
        fs::write(self.0.join("census.new"), census.to_json())?;
        fs::rename(self.0.join("census.new"), self.0.join("census.json"))
    }

    /// The census as it was last saved.
    pub fn census(&self) -> Option<Census> {
        Census::from_json(&fs::read_to_string(self.0.join("census.json")).ok()?)
    }

    /// Says why the worker cannot do what it was told.
    ///
    /// # Errors
    /// If that cannot be written.
    pub fn refuse(&self, reason: &str) -> io::Result<()> {
        fs::write(self.0.join("refusal"), reason)
    }

    /// What it has said so.
    pub fn refusal(&self) -> Option<String> {
        fs::read_to_string(self.0.join("refusal")).ok()
    }

    pub(crate) fn log_path(&self) -> PathBuf {
        self.0.join("log")
    }

    /// Its standard error.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log_path()).unwrap_or_default()).into_owned()
    }
}
