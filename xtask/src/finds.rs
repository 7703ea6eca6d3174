//! What happens to a find: it is shrunk, shown and saved.

use std::{fs, panic};

use anyhow::{Context, Result, anyhow, bail};
use shark_harness::{
    Blizzard, Difference, Game, Lockstep, Model, NoModel, Problem, School, stable_hash,
};

/// The model that `--plant` names.
pub fn planted<G: Game>(names: Option<&str>) -> Result<Option<Model>> {
    let game = G::NAME;
    names.map(|names| Model::named(Problem::of::<G>(), names)).transpose().map_err(|error| {
        match error {
            NoModel::Unknown(name) => {
                anyhow!("{game} has no fault {name:?}; docs/faults.md lists them")
            }
            NoModel::SamePhase(name) => {
                anyhow!("{name:?} changes the same phase as a fault before it")
            }
        }
    })
}

/// Whether Blizzard and School take part: those that have the planted fault, if there is one.
pub fn games_for(plant: Option<&str>) -> Result<[bool; 2]> {
    match (planted::<Blizzard>(plant), planted::<School>(plant)) {
        (Err(blizzard), Err(school)) => bail!("{blizzard}\n       {school}"),
        (blizzard, school) => Ok([blizzard.is_ok(), school.is_ok()]),
    }
}

/// Shrinks a difference in this process, and reports it.
pub fn shrink_and_report<G: Game>(
    planted: Option<Model>,
    input: G::Input,
    difference: Difference,
) -> Result<()> {
    let keep = planted.is_none();
    // Every try would print its panic; the report holds the last one.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let (input, difference) = Lockstep::<G>::new(planted).shrink(input, difference);
    panic::set_hook(hook);
    report::<G>(&input, &difference.to_string(), keep)
}

/// Prints a find as judge-format text and, if it is to be kept, saves it as a regression.
pub fn report<G: Game>(input: &G::Input, what: &str, keep: bool) -> Result<()> {
    let text = input.to_string();
    let header = text.lines().next().unwrap_or_default().replace(' ', ", M=");
    println!("\nFOUND in {}, shrunk to N={header}\n{what}\n\n{text}", G::NAME);
    if keep {
        save(G::NAME, text.as_bytes())
    } else {
        println!("The fault was planted, so the case is not saved.");
        Ok(())
    }
}

/// Saves a find where `cargo test` replays it.
pub fn save(target: &str, bytes: &[u8]) -> Result<()> {
    let hash = stable_hash(bytes);
    let name = format!("tests/regressions/{target}/find-{hash:016x}.in");
    let path = crate::root().join(&name);
    path.parent().map(fs::create_dir_all).transpose()?;
    fs::write(path, bytes).with_context(|| format!("could not save {name}"))?;
    println!("Saved as {name}, which `cargo test` replays.");
    Ok(())
}
