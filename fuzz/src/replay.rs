//! One try in a process of its own, where a hang or a crash is an outcome like any other.

use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use cpu_time::ProcessTime;
use shark_harness::Game;
use shark_harness::oracle::{Lockstep, Trial, catch, check_parser};

use crate::finds::{self, PLANT_VARIABLE};

/// How a try went wrong.
pub struct Failure {
    /// What shrinking must keep.
    pub nature: String,
    /// The report.
    pub what: String,
}

impl Failure {
    /// Whether the try had no end.
    pub fn hangs(&self) -> bool {
        self.nature == "hangs"
    }
}

/// Gives `bytes` to `target` in a copy of this program.
///
/// # Errors
/// If the copy cannot be started.
pub fn fails(target: &str, bytes: &[u8]) -> io::Result<Option<Failure>> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["--replay", target]).env("RUST_BACKTRACE", "0").env_remove(PLANT_VARIABLE);
    command.envs(finds::planted_names().map(|names| (PLANT_VARIABLE, names)));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().map_or(Ok(()), |mut input| input.write_all(bytes))?;
    let output = child.wait_with_output()?;
    let [said, log] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    let (nature, what) = match said.split_once('\n') {
        _ if output.status.success() => return Ok(None),
        Some((nature, what)) => (nature, what.to_owned()),
        None => {
            let log: Vec<&str> = log.trim().lines().take(12).collect();
            ("dies", format!("the process ends with {}\n{}", output.status, log.join("\n")))
        }
    };
    Ok(Some(Failure { nature: nature.to_owned(), what }))
}

/// The copy's part for a game. The engines go first, alone, since they can be timed closely.
pub fn game<G: Game>(bytes: &[u8]) {
    let (lockstep, mut trial) =
        (Lockstep::<G>::new(finds::planted::<G>()), Trial::from_bytes(bytes));
    // Pointer checks slow the core tenfold or more, and a sanitizer comes with them.
    let allowance = (Duration::from_millis(100) + Duration::from_nanos(100 * trial.work() as u64))
        * if cfg!(debug_assertions) { 30 } else { 1 };
    let followed = std::mem::take(&mut trial.followed);
    let alone = within(allowance, "the core", || lockstep.compare(&trial));
    trial.followed = followed;
    let beside = within(100 * allowance, "the reference", || lockstep.compare(&trial));
    if let Some(difference) = beside.or(alone) {
        fail(difference.kind.nature(), &difference.to_string());
    }
}

/// The copy's part for the parser.
pub fn parser(bytes: &[u8]) {
    if let Err(message) = within(Duration::from_secs(1), "it", || catch(|| check_parser(bytes))) {
        fail("panics", &message);
    }
}

/// Counts CPU time, so that a busy machine makes no hang.
fn within<T: Send>(allowance: Duration, who: &str, work: impl FnOnce() -> T + Send) -> T {
    let (started, (sender, receiver)) = (ProcessTime::now(), std::sync::mpsc::channel());
    thread::scope(|scope| {
        scope.spawn(move || sender.send(work()));
        loop {
            match receiver.recv_timeout(Duration::from_millis(10)) {
                Ok(result) => return result,
                Err(std::sync::mpsc::RecvTimeoutError::Disconnected) => process::abort(),
                Err(_) if started.elapsed() < allowance => {}
                Err(_) => fail("hangs", &format!("{who} hangs: no end after {allowance:.0?}")),
            }
        }
    })
}

fn fail(nature: &str, what: &str) -> ! {
    print!("{nature}\n{what}");
    let _ = io::stdout().flush();
    process::exit(1)
}
