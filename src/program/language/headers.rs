//! The headers that the copy of a C or C++ solution is built with.

use crate::program::syntax::words;

const OPENS: &str = include_str!("../runtimes/opens.h");
const NOTES: &str = "#ifdef __cplusplus\nextern \"C\"\n#endif\n\
                     void sharkfuzz_note(const char *, int, const char *, const char *);\n";

/// What every solution gets of `bits/stdc++.h`.
const USUAL_HEADERS: &str = "algorithm climits cstdint cstdio cstdlib cstring string utility";
/// The other headers, each with the names that call for it.
const RARER_HEADERS: &[(&str, &str)] = &[
    ("array", "array"),
    ("bitset", "bitset"),
    ("cassert", "assert"),
    ("cmath", "abs ceil exp fabs floor log pow round sqrt"),
    ("ctime", "clock time"),
    ("functional", "function greater less"),
    ("iomanip", "setw setfill"),
    ("iostream", "cerr cin cout ios ios_base"),
    ("list", "list"),
    ("map", "map multimap"),
    ("numeric", "accumulate iota"),
    ("queue", "queue priority_queue deque"),
    ("set", "set multiset"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("stack", "stack"),
    ("tuple", "get make_tuple tie tuple"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("vector", "vector"),
];

/// The runtime and the headers of a build.
pub fn files(text: &str) -> Vec<(&'static str, String)> {
    vec![
        ("runtime.c", include_str!("../runtimes/runtime.c").to_owned()),
        ("prelude.h", prelude(text)),
        ("slim/bits/stdc++.h", slim_library(text)),
        ("whole/bits/stdc++.h", whole_library()),
    ]
}

/// Whether a header is Windows' own, or belongs to a library that is installed apart.
pub fn is_foreign(header: &str) -> bool {
    const WINDOWS: [&str; 7] =
        ["conio.h", "crtdbg.h", "direct.h", "io.h", "process.h", "tchar.h", "windows.h"];
    const SYSTEM_FOLDERS: [&str; 8] =
        ["bits", "debug", "experimental", "ext", "linux", "sys", "tr1", "tr2"];
    match header.split_once('/') {
        Some((folder, _)) => !SYSTEM_FOLDERS.contains(&folder),
        None => WINDOWS.iter().any(|name| header.eq_ignore_ascii_case(name)),
    }
}

/// What is put before the solution. Most need nothing, and are built untouched.
fn prelude(text: &str) -> String {
    let names = |names: &[&str]| words(text).any(|word| names.contains(&word));
    let streams = names(&["ifstream", "ofstream", "fstream"]);
    let parts = [
        (names(&["sharkfuzz_note"]), NOTES),
        (streams, "#ifdef __cplusplus\n#define SHARKFUZZ_STREAMS\n#endif\n"),
        (streams || names(&["fopen", "freopen", "fopen_s", "freopen_s"]), OPENS),
    ];
    parts.iter().filter(|(needed, _)| *needed).map(|(_, part)| *part).collect()
}

/// A `bits/stdc++.h` with just what the solution seems to use. The real one takes most of a build,
/// but names clash otherwise with this one, so it is only for copies that decide no verdict.
fn slim_library(text: &str) -> String {
    let is_used = |names: &str| words(text).any(|word| names.split(' ').any(|name| name == word));
    let rarer = RARER_HEADERS.iter().filter(|(_, names)| is_used(names)).map(|&(header, _)| header);
    let all = USUAL_HEADERS.split(' ').chain(rarer);
    all.map(|header| format!("#include <{header}>\n")).collect()
}

/// A `bits/stdc++.h` for the compilers that have none: clang with libc++, and Microsoft's.
fn whole_library() -> String {
    const OTHERS: &str = "cctype cfloat chrono complex csignal deque forward_list fstream iterator \
                          limits memory optional random regex stdexcept string_view valarray variant";
    let rarer = RARER_HEADERS.iter().map(|&(header, _)| header);
    let all = USUAL_HEADERS.split(' ').chain(rarer).chain(OTHERS.split(' '));
    all.map(|header| format!("#include <{header}>\n")).collect()
}
