//! The settings of a sanitized build's runs, and the reading of its reports.

use std::ffi::OsString;

use super::{Ending, Run};
use crate::program::notices::line_in;

/// The sanitizers' settings. Finding the source lines of a report is slow.
pub fn options(with_lines: bool) -> Vec<(&'static str, OsString)> {
    // New memory is filled with rubbish, so that reading it shows.
    let address = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
                   handle_abort=1:print_legend=0:malloc_context_size=0:\
                   max_malloc_fill_size=4194304:detect_stack_use_after_return=0";
    let common = format!("color=never:symbolize={}", u8::from(with_lines));
    let options = [("ASAN_OPTIONS", address), ("UBSAN_OPTIONS", "print_stacktrace=1")];
    options.map(|(name, own)| (name, format!("{own}:{common}").into())).into()
}

/// Turns a crash into what the sanitizers say of it. One that cannot be read stays a crash.
pub fn read_report(run: &mut Run, file_name: &str) {
    if !run.ending.is_crash() {
        return;
    }
    // Before GCC 12 the library complains on standard output.
    let said = run.stdout.lines().filter(|line| line.contains(": Assertion '"));
    let text: String = said.flat_map(|line| [line, "\n"]).chain([&*run.stderr]).collect();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let (own_text, report) = text.split_at(start);
        if let Some((summary, out_of_bounds)) = summarize(line.trim_end(), report) {
            let is_frame = |line: &&str| line.trim_start().starts_with('#');
            let frames = report.lines().skip_while(|it| !is_frame(it)).take_while(is_frame);
            let line = [line].into_iter().chain(frames).find_map(|it| line_in(it, file_name));
            let own_text = own_text.trim_end_matches(['=', '\n']);
            run.stderr = own_text.trim_end_matches("AddressSanitizer:DEADLYSIGNAL").to_owned();
            run.ending = Ending::Undefined { summary, out_of_bounds, line };
            return;
        }
        start += line.len();
    }
    // The sanitizers' own frames and shadows may be what does not fit.
    let lacks_room =
        ["stack-overflow", "out of memory", "allocation-size-too-big", "exceeds maximum"];
    if lacks_room.iter().any(|words| text.contains(words)) {
        run.ending = Ending::MemoryLimit;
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
    // As libstdc++ words it, and as libc++ does.
    let assertion = line.split_once(": Assertion '").or_else(|| line.split_once(" assertion "));
    if let Some((place, condition)) = assertion.filter(|(place, _)| place.contains("c++/")) {
        let outside = ["size()", "empty()", "_Nm", "out of bounds"];
        let outside = outside.iter().any(|words| condition.contains(words));
        let summary = match condition.strip_suffix("' failed.") {
            Some(condition) => {
                format!("{}: assertion '{condition}' failed", library_function(place))
            }
            None => condition.rsplit("failed: ").next().unwrap_or_default().to_owned(),
        };
        return Some((summary, outside));
    }
    let kind = line.split_once("ERROR: AddressSanitizer: ")?.1.split([' ', ':']).next()?;
    let outside = kind.contains("buffer-") || kind == "container-overflow";
    let misuse = ["use-after", "param"].iter().any(|words| kind.contains(words))
        || matches!(kind, "SEGV" | "unknown-crash" | "attempting");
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
