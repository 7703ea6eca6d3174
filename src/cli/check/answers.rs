//! Answers that are stored in files of their own.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

const INPUT_WORDS: [&str; 4] = ["in", "input", "inputs", "입력"];
const ANSWER_WORDS: [&str; 10] =
    ["out", "output", "outputs", "ans", "answer", "answers", "exp", "expected", "출력", "정답"];
pub const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];
/// Room for tens of thousands of scores.
const MOST_BYTES: u64 = 1 << 20;

/// The scores in a file that has one on each line, bare or after the exam's `#1`.
pub fn read(path: &Path) -> Option<Vec<u64>> {
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
    let score = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [score] => score.parse().ok(),
        [label, score] if label.starts_with('#') => score.parse().ok(),
        _ => None,
    };
    let text = shark_core::decode(&bytes);
    text.lines().filter(|line| !line.trim().is_empty()).map(score).collect()
}

/// The files that are named as the answer to an input is: `1.out` for `1.in`, `exp.txt` for
/// `in.txt`, `out/1.txt` for `in/1.txt`, and the like.
pub fn files_for(input: &Path) -> Vec<PathBuf> {
    let (folder, name) = (input.parent().unwrap_or(input), input.file_name().unwrap_or_default());
    let mut paths = BTreeSet::new();
    for word in ANSWER_WORDS {
        let folders = [folder.to_owned(), with_last_renamed(folder, word)];
        let names = [PathBuf::from(name), renamed(&name.to_string_lossy(), word).into()];
        for path in folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))) {
            paths.extend(ANSWER_EXTENSIONS.map(|extension| path.with_extension(extension)));
            paths.insert(path);
        }
    }
    paths.into_iter().filter(|path| path != input && path.is_file()).collect()
}

/// The path with the word for an input replaced in the last of its names that has one.
fn with_last_renamed(path: &Path, word: &str) -> PathBuf {
    let mut names: Vec<PathBuf> = path.components().map(|it| it.as_os_str().into()).collect();
    let last = path.components().enumerate().filter_map(|(index, component)| {
        let Component::Normal(name) = component else { return None };
        let new = renamed(name.to_str()?, word);
        (name != &*new).then_some((index, new))
    });
    if let Some((index, new)) = last.last() {
        names[index] = new.into();
    }
    names.iter().collect()
}

/// The name with each word for an input replaced, in the same case.
fn renamed(name: &str, word: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let parts = letters.chunk_by(|left, right| left.is_alphabetic() == right.is_alphabetic());
    let rename = |part: String| match part.to_lowercase() {
        lower if !INPUT_WORDS.contains(&&*lower) => part,
        lower if lower == part => word.to_owned(),
        _ if part.to_uppercase() == part => word.to_uppercase(),
        _ => {
            word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
        }
    };
    parts.map(|part| rename(part.iter().collect())).collect()
}
