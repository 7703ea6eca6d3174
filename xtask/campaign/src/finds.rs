//! What happens to a find: it is kept as it is, then shrunk, shown and saved.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use shark_fuzz::{Input, Target};
use shark_harness::game::chunks;
use shark_harness::oracle::{Drawn, Trial};
use shark_harness::stable_hash;
use shark_workers::{Aim, FINDS_FOLDER, Failure, ROOT_VARIABLE};

use crate::tries::fails;

/// How many small tries shrinking gets. It is no time, so a find ends the same on any machine.
const MOST_TRIES: usize = 12_000;
/// A larger try counts once more for each so much [work](Trial::work),
const WORK_OF_A_TRY: usize = 400_000;
/// or so many bytes of a text,
const BYTES_OF_A_TRY: usize = 10_000;
/// and one that hangs or fills the memory as so many.
const TRIES_OF_A_HANG: usize = 60;
/// A longer find is not printed.
const MOST_LINES_SHOWN: usize = 40;
const MOST_BYTES_SHOWN: usize = 2000;

/// How a find is repeated.
pub struct Setting {
    pub target: Target,
    /// A find is text, so the event that made it no longer matters.
    pub plant: Option<String>,
    pub is_sanitized: bool,
}

impl Setting {
    pub fn fails(&self, input: &Input) -> Result<Option<Failure>> {
        fails(self.target, &self.aim(), &input.to_bytes())
    }

    fn aim(&self) -> Aim {
        Aim { plant: self.plant.clone(), event: None }
    }

    pub fn line_that_repeats(&self, path: &Path) -> String {
        let sanitizer = if self.is_sanitized { " --sanitizer address" } else { "" };
        format!(
            "cargo xtask replay {} {}{}{sanitizer}",
            self.target.name(),
            path.display(),
            self.aim().options()
        )
    }

    /// Saves an input in a folder of the workspace, and gives its path from the root.
    fn save(&self, folder: &Path, input: &Input) -> Result<PathBuf> {
        let bytes = input.to_bytes();
        let path =
            folder.join(self.target.name()).join(format!("find-{:016x}.in", stable_hash(&bytes)));
        let whole = from_root(&path);
        let saved = fs::create_dir_all(whole.parent().unwrap_or(&whole))
            .and_then(|()| fs::write(&whole, bytes));
        saved.with_context(|| {
            format!("{input}\nthis find could not be saved as {}", whole.display())
        })?;
        Ok(path)
    }
}

fn from_root(path: &Path) -> PathBuf {
    PathBuf::from(env::var_os(ROOT_VARIABLE).unwrap_or_default()).join(path)
}

pub fn calls(trial: Trial) -> Input {
    Input::Calls(Drawn { trial, class: None, reaches_event: false })
}

/// Reports an input that has failed as `seen` says. It is safe on the disk before anything else is done.
pub fn report(setting: &Setting, input: Input, seen: Failure) -> Result<()> {
    let (name, kept) = (setting.target.name(), setting.save(FINDS_FOLDER.as_ref(), &input)?);
    let Some(last) = setting.fails(&input)? else {
        println!("\nFOUND in {name}, but not shrunk\n{}\n", seen.what);
        println!(
            "It does not fail in a new process, so it needs state that earlier inputs have left."
        );
        println!("{}", setting.line_that_repeats(&kept));
        return Ok(());
    };
    let mut tries = Tries { setting, last, left: Some(MOST_TRIES), made: 0 };
    let small = match input {
        Input::Calls(drawn) => {
            calls(drawn.trial.shrink(|trial| tries.fails(&calls(trial.clone()))))
        }
        Input::Text(bytes) => {
            Input::Text(shrink_text(bytes, |text| tries.fails(&Input::Text(text.to_vec()))))
        }
    };
    let folder = if setting.plant.is_some() { FINDS_FOLDER } else { "tests/regressions" };
    let saved = setting.save(folder.as_ref(), &small)?;
    if saved != kept {
        fs::remove_file(from_root(&kept))?;
    }

    println!("\nFOUND in {name}, shrunk to {}\n{}\n", extent(&small), tries.last.what);
    let text = small.to_string();
    if text.len() <= MOST_BYTES_SHOWN && text.lines().count() <= MOST_LINES_SHOWN {
        println!("{text}");
    }
    if tries.left.is_none() {
        println!(
            "Shrinking stopped early, after {} tries. The line below goes on with it, given --shrink.",
            tries.made
        );
    }
    match setting.plant {
        Some(_) => println!(
            "The fault was planted, so the find is not among the regressions. Repeat it with:"
        ),
        None => println!("It is saved where `cargo test` replays it. Repeat it alone with:"),
    }
    println!("{}", setting.line_that_repeats(&saved));
    Ok(())
}

fn extent(input: &Input) -> String {
    let trial = match input {
        Input::Calls(drawn) => &drawn.trial,
        Input::Text(bytes) => return format!("{} bytes", bytes.len()),
    };
    let header = |game: &shark_harness::Case| {
        format!("N={}", game.to_string().lines().next().unwrap_or_default().replace(' ', ", M="))
    };
    let games = trial.distinct_games().iter().map(header).collect::<Vec<_>>().join(" and then ");
    match trial.calls.len() {
        _ if trial.is_bare() => games,
        calls if games.is_empty() => format!("{calls} calls"),
        calls => format!("{calls} calls on {games}"),
    }
}

/// Tries that must fail as the first one did.
struct Tries<'a> {
    setting: &'a Setting,
    last: Failure,
    /// `None` once one has been refused.
    left: Option<usize>,
    made: usize,
}

impl Tries<'_> {
    fn fails(&mut self, input: &Input) -> Option<bool> {
        let cost = match input {
            Input::Calls(drawn) => drawn.trial.work() / WORK_OF_A_TRY,
            Input::Text(bytes) => bytes.len() / BYTES_OF_A_TRY,
        };
        let left = self.left.take()?.checked_sub(1 + cost.min(MOST_TRIES / 100))?;
        let failure = self.setting.fails(input).ok()?;
        let is_runaway =
            failure.as_ref().is_some_and(|it| it.hangs() || it.nature.contains("memory"));
        (self.left, self.made) =
            (Some(left.saturating_sub(usize::from(is_runaway) * TRIES_OF_A_HANG)), self.made + 1);
        let failure = failure.filter(|failure| failure.nature == self.last.nature);
        Some(failure.map(|failure| self.last = failure).is_some())
    }
}

/// Removes ever smaller pieces, until none can go.
fn shrink_text(mut text: Vec<u8>, mut fails: impl FnMut(&[u8]) -> Option<bool>) -> Vec<u8> {
    loop {
        let length = text.len();
        for gone in chunks(length) {
            let Some(after) = text.get(gone.end..) else { continue };
            let shorter = [&text[..gone.start], after].concat();
            match fails(&shorter) {
                Some(true) => text = shorter,
                Some(false) => {}
                None => return text,
            }
        }
        if text.len() == length {
            return text;
        }
    }
}
