//! Why a worker has ended, as it says it and as its log tells it.

use std::process::ExitStatus;

/// Starts the line in which a worker says what it has found.
const MARK: &str = "The input ";
/// How much of a log explains a death.
const LINES_SHOWN: usize = 12;

/// How an input went wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    /// What shrinking must keep: it `differs`, `panics`, `hangs` and so on.
    pub nature: String,
    /// The report.
    pub what: String,
}

impl Failure {
    /// Says it on standard error, and ends the process.
    pub fn exit(nature: &str, what: &str) -> ! {
        eprintln!("\n{MARK}{nature}: {}", what.replace('\n', " "));
        std::process::exit(1)
    }

    /// That of a worker which has ended, unless all went well.
    pub fn of(status: ExitStatus, log: &str) -> Option<Failure> {
        let said = log.lines().find_map(|line| line.strip_prefix(MARK)?.split_once(": "));
        if let Some((nature, what)) = said {
            return Some(Failure { nature: nature.to_owned(), what: what.to_owned() });
        }
        let lines: Vec<&str> = log.trim().lines().collect();
        let is_complaint =
            |line: &&str| ["ERROR", "panicked", "overflow"].iter().any(|it| line.contains(it));
        let first = lines.iter().position(is_complaint).unwrap_or(lines.len().saturating_sub(3));
        let shown = lines[first..].iter().take(LINES_SHOWN).map(|line| format!("\n{line}"));
        let what = format!("the process ends with {status}{}", shown.collect::<String>());
        (!status.success()).then(|| Failure { nature: "dies".to_owned(), what })
    }

    /// Whether it had no end.
    pub fn hangs(&self) -> bool {
        self.nature == "hangs"
    }

    /// Whether a busy machine or another process may have caused it.
    pub fn may_be_chance(&self) -> bool {
        let causes = ["libFuzzer: timeout", "run interrupted", "SIGKILL", "SIGTERM"];
        self.hangs() || causes.iter().any(|cause| self.what.contains(cause))
    }
}
