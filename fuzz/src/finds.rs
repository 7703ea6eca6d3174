//! What happens to a find: it is shrunk, shown and saved.

use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use shark_harness::oracle::{Trial, catch};
use shark_harness::{Game, Model, NoModel, Problem, stable_hash};

use crate::replay::{Failure, fails};

/// Names the faults to put in the core's place.
pub(crate) const PLANT_VARIABLE: &str = "SHARKFUZZ_PLANT";

static PLANTED: OnceLock<Option<String>> = OnceLock::new();

/// Plants these faults, or none, in this process and its copies, whatever the environment says.
pub fn plant(names: Option<&str>) {
    PLANTED.get_or_init(|| names.map(str::to_owned));
}

pub(crate) fn planted_names() -> Option<&'static str> {
    PLANTED.get_or_init(|| env::var(PLANT_VARIABLE).ok()).as_deref()
}

/// How long to shrink.
const PATIENCE: Duration = Duration::from_secs(30);

/// The model that some names stand for.
///
/// # Errors
/// Why they stand for none.
pub fn model<G: Game>(names: &str) -> Result<Model, String> {
    Model::named(Problem::of::<G>(), names).map_err(|error| match error {
        NoModel::Unknown(name) => {
            format!("{} has no fault {name:?}; docs/faults.md lists them", G::NAME)
        }
        NoModel::SamePhase(name) => format!("{name:?} changes the same phase as a fault before it"),
    })
}

/// The model that is planted.
///
/// # Panics
/// If it names none of this game.
pub fn planted<G: Game>() -> Option<Model> {
    Some(model::<G>(planted_names()?).unwrap_or_else(|error| panic!("{error}")))
}

/// Tries that must fail as the first one did.
struct Tries {
    target: &'static str,
    last: Failure,
    started: Instant,
}

impl Tries {
    fn start(target: &'static str, bytes: &[u8]) -> io::Result<Option<Tries>> {
        Ok(fails(target, bytes)?.map(|last| Tries { target, last, started: Instant::now() }))
    }

    fn fails(&mut self, bytes: &[u8]) -> Option<bool> {
        let failure =
            fails(self.target, bytes).ok().filter(|_| self.started.elapsed() < PATIENCE)?;
        let failure = failure.filter(|failure| failure.nature == self.last.nature);
        Some(failure.map(|failure| self.last = failure).is_some())
    }
}

/// Shrinks a trial, prints it as judge-format text, and saves it. Gives `false` if it does not fail.
///
/// # Errors
/// If no process can be started, or the find cannot be saved.
pub fn report<G: Game>(trial: &Trial<G>) -> io::Result<bool> {
    let Some(mut tries) = Tries::start(G::NAME, trial.to_string().as_bytes())? else {
        return Ok(false);
    };
    let mut small = Trial::<G>::of(&*trial.games);
    // The shrinker asks the core for the judge's limits, and the core may be broken.
    let _ = catch(|| {
        Trial::<G>::of(&*trial.games).shrink(|trial| {
            let fails = tries.fails(trial.to_string().as_bytes())?;
            if fails {
                small.games.clone_from(&trial.games);
            }
            Some(fails)
        })
    });
    let header = |game: &G::Input| {
        let text = game.to_string();
        format!("N={}", text.lines().next().unwrap_or_default().replace(' ', ", M="))
    };
    let headers: Vec<String> = small.games.iter().map(header).collect();
    let (name, what) = (G::NAME, tries.last.what);
    println!("\nFOUND in {name}, shrunk to {}\n{what}\n\n{small}", headers.join(" and then "));
    if planted::<G>().is_some() {
        println!("The fault was planted, so the case is not saved.");
    } else {
        save(name, small.to_string().as_bytes())?;
    }
    Ok(true)
}

/// The same for the parser, whose finds are the bytes that they are.
pub(crate) fn report_bytes(mut bytes: Vec<u8>) -> io::Result<bool> {
    let Some(mut tries) = Tries::start("parser", &bytes)? else { return Ok(false) };
    for place in (0..bytes.len()).rev() {
        let shorter = [&bytes[..place], &bytes[place + 1..]].concat();
        match tries.fails(&shorter) {
            Some(true) => bytes = shorter,
            Some(false) => {}
            None => break,
        }
    }
    println!("\nFOUND in the parser\n{}\n\n\"{}\"\n", tries.last.what, bytes.escape_ascii());
    save("parser", &bytes).map(|()| true)
}

/// Saves a find under the current folder, which xtask makes the workspace's root.
fn save(target: &str, bytes: &[u8]) -> io::Result<()> {
    let folder = Path::new("tests/regressions").join(target);
    let path = folder.join(format!("find-{:016x}.in", stable_hash(bytes)));
    fs::create_dir_all(folder)?;
    fs::write(&path, bytes)?;
    println!("Saved as {}, which `cargo test` replays.", path.display());
    Ok(())
}
