//! Rust's runtime. The copy of a solution calls it wherever it opens a file.

use std::fs::File;
use std::io::Write;
use std::path::Path;

pub fn note(kind: &str, line: u32, ours: &str, theirs: &str) {
    let notes = File::options().create(true).append(true).open(".sharkfuzz-notes");
    let _ = notes.and_then(|mut notes| writeln!(notes, "{kind}\t{line}\t{ours}\t{theirs}"));
}

/// What to open in place of `theirs`.
pub fn open(theirs: impl AsRef<Path>, kind: &str, line: u32) -> String {
    let theirs = theirs.as_ref().to_string_lossy();
    if theirs.ends_with("dev/stdin") {
        return std::env::var("SHARKFUZZ_STDIN").unwrap_or_default();
    }
    if theirs.starts_with("/dev/") || theirs.starts_with("/proc/") {
        return theirs.into_owned();
    }
    let (folder, name) = theirs.rsplit_once(['/', '\\']).unwrap_or((".", &theirs));
    let is_here = folder == "." || folder == "/tmp";
    let ours = if is_here { name.to_owned() } else { format!("elsewhere/{name}") };
    if kind == "write" {
        note(kind, line, &ours, &theirs);
    } else if !Path::new(&ours).is_file() {
        note(kind, line, "elsewhere/.input", &theirs);
        return "elsewhere/.input".to_owned();
    }
    ours
}
