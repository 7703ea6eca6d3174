//! The second build of a C or C++ program, and the reading of its reports.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use super::Ending;
use super::build::{Builder, Launcher};
use super::languages::{Sanitizers, Toolchain};
use super::messages::{BuildError, gist};

/// Linked in, so that we can see the sanitizers start without running the user's code.
const PROBE: &str = r#"#include <stdlib.h>
__attribute__((constructor(101))) static void probe(void) {
    if (getenv("SHARKFUZZ_PROBE")) _Exit(0);
}
"#;

macro_rules! options {
    ($symbolize:literal) => {
        &[
            (
                "ASAN_OPTIONS",
                concat!(
                    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:",
                    "handle_abort=1:print_legend=0:malloc_context_size=0:color=never:symbolize=",
                    $symbolize
                ),
            ),
            ("UBSAN_OPTIONS", concat!("print_stacktrace=1:color=never:symbolize=", $symbolize)),
        ]
    };
}

pub struct Sanitized {
    pub launcher: Launcher,
    /// The same, with source lines in its reports. That is slow, so it is done once for each stack.
    pub symbolizing: Launcher,
    pub lines_by_stack: Mutex<HashMap<String, Option<usize>>>,
}

/// Builds and tries the sanitized program. The error says why there is none, unless it was stopped.
pub fn build(
    builder: &Builder,
    toolchain: &Toolchain,
    tool: &Path,
    sanitizers: Sanitizers,
) -> Result<Sanitized, Option<String>> {
    let attempt = || -> Result<Launcher, BuildError> {
        fs::write(builder.folder.join("probe.c"), PROBE)?;
        let flags = format!("{} probe.c", sanitizers.flags);
        let mut launcher =
            builder.compile(toolchain, tool, "sanitized", &flags, sanitizers.fast_start)?;
        launcher.environment = options!(0);
        // Room for shadow memory, and for freed blocks that are held back.
        launcher.memory_mb = launcher.memory_mb.saturating_add(512);
        let mut probe = launcher.command(&builder.folder, &builder.folder);
        probe.env("SHARKFUZZ_PROBE", "1");
        let run = builder.run_tool(probe)?;
        match run.ending {
            Ending::Crashed(how) => {
                Err(BuildError::Compile { output: format!("{how}\n{}", run.stderr) })
            }
            _ => Ok(launcher),
        }
    };
    let launcher = attempt().map_err(|error| match error {
        BuildError::Interrupted => None,
        BuildError::Compile { output } => Some(gist(&output)),
        other => Some(other.describe(shark_harness::lang::Lang::En)),
    })?;
    let symbolizing = Launcher { environment: options!(1), ..launcher.clone() };
    Ok(Sanitized { launcher, symbolizing, lines_by_stack: Mutex::default() })
}

/// A finding that is the program's fault.
pub struct Report<'a> {
    /// What the program itself wrote to stderr before it.
    pub own_text: &'a str,
    pub summary: String,
    pub out_of_bounds: bool,
    text: &'a str,
}

impl Report<'_> {
    pub fn find(stderr: &str) -> Option<Report<'_>> {
        let mut start = 0;
        for line in stderr.split_inclusive('\n') {
            let (own_text, text) = stderr.split_at(start);
            if let Some((summary, out_of_bounds)) = summarize(line.trim_end(), text) {
                let own_text = own_text.trim_end_matches(['=', '\n']);
                let own_text = own_text.trim_end_matches("AddressSanitizer:DEADLYSIGNAL");
                return Some(Report { own_text, summary, out_of_bounds, text });
            }
            start += line.len();
        }
        None
    }

    /// The first stack, as offsets that are the same in every run.
    pub fn stack(&self) -> String {
        self.frames().filter_map(|frame| Some(frame.rsplit_once("+0x")?.1)).collect()
    }

    /// The innermost line of the file called `name`.
    pub fn line(&self, name: &str) -> Option<usize> {
        self.text.lines().take(1).chain(self.frames()).find_map(|frame| {
            let (_, place) = frame.split_once(name)?;
            place.strip_prefix(':')?.split([':', ' ']).next()?.parse().ok()
        })
    }

    fn frames(&self) -> impl Iterator<Item = &str> {
        let is_frame = |line: &&str| line.trim_start().starts_with('#');
        self.text.lines().skip_while(move |line| !is_frame(line)).take_while(is_frame)
    }
}

/// The summary and whether it is an access out of bounds, if `line` begins the report in `text`.
fn summarize(line: &str, text: &str) -> Option<(String, bool)> {
    if let Some((_, message)) = line.split_once(": runtime error: ") {
        let outside =
            ["out of bounds", "insufficient space"].iter().any(|words| message.contains(words));
        let words = message.split(' ').filter(|word| !word.starts_with("0x"));
        return Some((words.collect::<Vec<_>>().join(" "), outside));
    }
    if let Some((place, condition)) = line.split_once(": Assertion '")
        && place.contains("/c++/")
    {
        let condition = condition.trim_end_matches("' failed.");
        let outside = ["size()", "empty()", "_Nm"].iter().any(|words| condition.contains(words));
        return Some((
            format!("{}: assertion '{condition}' failed", library_function(place)),
            outside,
        ));
    }
    let kind = line.split_once("ERROR: AddressSanitizer: ")?.1.split([' ', ':']).next()?;
    let outside = kind.contains("buffer-") || kind == "container-overflow";
    let misuse = ["use-after", "param"].iter().any(|words| kind.contains(words))
        || matches!(kind, "SEGV" | "unknown-crash" | "attempting");
    // The rest is a plain abort, or a want of stack or memory that the sanitizer may have caused.
    let kind = if kind == "attempting" { "invalid free" } else { kind };
    let access = text.lines().nth(1).and_then(|line| line.split_once(" at 0x"));
    let access = access.map(|(access, _)| format!(" ({access})")).unwrap_or_default();
    (outside || misuse).then(|| (format!("{kind}{access}"), outside))
}

/// `std::vector::operator[]`, from a signature full of template arguments.
fn library_function(signature: &str) -> String {
    let mut depth = 0;
    let outside_brackets =
        signature.chars().take_while(|&letter| letter != '(').filter(|&letter| {
            depth += i32::from(letter == '<');
            let keep = depth == 0;
            depth -= i32::from(letter == '>' && depth > 0);
            keep
        });
    let plain: String = outside_brackets.collect();
    plain.rsplit(' ').next().unwrap_or_default().replace("__cxx11::", "")
}
