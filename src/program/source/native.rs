//! The headers that the copy of a C or C++ solution is built with.

use super::syntax::words;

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
    // Names that solutions take for themselves, and that clash as they would at the judge.
    ("cmath", "abs ceil exp fabs floor j0 j1 jn log pow remainder round sqrt y0 y1 yn"),
    ("csignal", "access kill link pause pipe read signal sleep write"),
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

/// A header to put before the solution, if it needs one. Most do not, and are built untouched.
pub fn prelude(text: &str) -> Option<String> {
    let names = |names: &[&str]| words(text).any(|word| names.contains(&word));
    let streams = names(&["ifstream", "ofstream", "fstream"]);
    let parts = [
        (names(&["sharkfuzz_note"]), NOTES),
        (streams, "#ifdef __cplusplus\n#define SHARKFUZZ_STREAMS\n#endif\n"),
        (streams || names(&["fopen", "freopen", "fopen_s", "freopen_s"]), OPENS),
    ];
    let header: String = parts.iter().filter(|(needed, _)| *needed).map(|(_, it)| *it).collect();
    (!header.is_empty()).then_some(header)
}

/// A `bits/stdc++.h` with just what the solution seems to use. The real one takes most of a build.
pub fn slim_library(text: &str) -> Option<String> {
    let is_used = |names: &str| words(text).any(|word| names.split(' ').any(|name| name == word));
    let rarer = RARER_HEADERS.iter().filter(|(_, names)| is_used(names)).map(|&(header, _)| header);
    let includes = USUAL_HEADERS.split(' ').chain(rarer).map(|it| format!("#include <{it}>\n"));
    text.contains("bits/stdc++.h").then(|| includes.collect())
}

/// A `bits/stdc++.h` for the compilers that have none: clang with libc++, and Microsoft's.
pub fn whole_library() -> String {
    const OTHERS: &str = "cctype cfloat chrono complex deque forward_list fstream iterator limits \
                          memory optional random regex stdexcept string_view valarray variant";
    let rarer = RARER_HEADERS.iter().map(|&(header, _)| header);
    let all = USUAL_HEADERS.split(' ').chain(rarer).chain(OTHERS.split(' '));
    all.map(|header| format!("#include <{header}>\n")).collect()
}
