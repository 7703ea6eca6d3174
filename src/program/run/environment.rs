//! The variables that a program sees.

use std::env;
use std::ffi::OsString;

pub type Variables = Vec<(OsString, OsString)>;

/// Where temporary files go, on Unix and on Windows.
pub const TEMPORARY: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// What a runtime needs in order to start.
const NEEDED: [&str; 7] =
    ["PATH", "HOME", "JAVA_HOME", "PYTHONHOME", "PATHEXT", "SYSTEMROOT", "USERPROFILE"];
const LIBRARY_PATHS: [&str; 2] = ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];

/// A judge has none of the user's settings, and any of them might change what a program prints.
pub fn of_judge(needs_libraries: bool) -> Variables {
    let names = NEEDED.iter().chain(LIBRARY_PATHS.iter().filter(|_| needs_libraries));
    let kept = names.filter_map(|name| Some((name.into(), env::var_os(name)?)));
    kept.chain([("LC_ALL".into(), "C.UTF-8".into())]).collect()
}

/// A command may need any of them. Those that force colours were meant for us.
pub fn of_command() -> Variables {
    let kept = env::vars_os().filter(|(name, _)| name != "FORCE_COLOR" && name != "CLICOLOR_FORCE");
    kept.chain([("PYTHONDONTWRITEBYTECODE".into(), "1".into())]).collect()
}
