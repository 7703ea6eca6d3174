//! What `cargo xtask fuzz` and `cargo xtask diff` share: processes that check inputs, the files
//! through which those report, and the summary. It plays no game, so xtask stays quick to build.
//!
//! A worker notes each input before it checks it. So whatever ends the worker, the input is there.

mod census;
mod failure;
mod files;
mod pool;
mod shard;
mod summary;
mod table;

pub use census::{Census, Counts};
pub use failure::Failure;
pub use files::{Files, Note, Notes};
pub use pool::{Ended, Pool, Process};
pub use shard::Shard;
pub use summary::{Outcome, Row, conclude};
pub use table::table;

/// Names the folder for a worker's [`Files`].
pub const FOLDER_VARIABLE: &str = "SHARKFUZZ_WORKER";
/// Names the faults to put in the core's place.
pub const PLANT_VARIABLE: &str = "SHARKFUZZ_PLANT";
/// Names the event to hunt.
pub const EVENT_VARIABLE: &str = "SHARKFUZZ_EVENT";
/// Is set for the one worker that opens with the sharp set.
pub const OPENS_VARIABLE: &str = "SHARKFUZZ_OPENS";
/// Holds how many inputs a fuzzer replays before it fuzzes, and the milliseconds that it has for them.
pub const REPLAYS_VARIABLE: &str = "SHARKFUZZ_REPLAYS";
/// Names the root of the workspace, for a task that runs in the user's folder.
pub const ROOT_VARIABLE: &str = "SHARKFUZZ_ROOT";

/// Where finds are kept that are planted or not shrunk, from the root of the workspace.
pub const FINDS_FOLDER: &str = "target/fuzz/finds";

/// What a campaign is after, beyond any bug of the core.
#[derive(Clone, Default)]
pub struct Aim {
    /// The faults that stand in the core's place.
    pub plant: Option<String>,
    /// The event that its games must reach.
    pub event: Option<String>,
}

impl Aim {
    /// As a worker is told it.
    pub fn from_environment() -> Aim {
        Aim { plant: std::env::var(PLANT_VARIABLE).ok(), event: std::env::var(EVENT_VARIABLE).ok() }
    }

    /// Tells a worker, whatever our own environment says.
    pub fn tell(&self, worker: &mut std::process::Command) {
        for (variable, value) in [(PLANT_VARIABLE, &self.plant), (EVENT_VARIABLE, &self.event)] {
            match value {
                Some(value) => worker.env(variable, value),
                None => worker.env_remove(variable),
            };
        }
    }

    /// As options of a task, each after a space.
    pub fn options(&self) -> String {
        let option =
            |name, value: &Option<String>| value.as_ref().map(|it| format!(" --{name} {it}"));
        [option("plant", &self.plant), option("event", &self.event)].into_iter().flatten().collect()
    }
}

/// The targets that can have an [`Aim`], given each with its refusal if it has one.
///
/// # Errors
/// The refusals, if none can.
pub fn takers<T>(targets: impl Iterator<Item = (T, Option<String>)>) -> Result<Vec<T>, String> {
    let (mut takers, mut refusals) = (Vec::new(), Vec::new());
    for (target, refusal) in targets {
        match refusal {
            None => takers.push(target),
            Some(reason) => refusals.push(reason),
        }
    }
    if takers.is_empty() { Err(refusals.join("\n       ")) } else { Ok(takers) }
}
