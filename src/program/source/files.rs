//! Points the paths in a solution at files in the folder where it runs.

use std::ops::Range;

use super::{Adapted, pattern};

pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";

/// The files that a program names. Whether it uses them shows only when it runs.
#[derive(Clone, Default)]
pub struct Files {
    /// The user's name for [`INPUT_FILE`].
    pub input: Option<String>,
    /// Our name and the user's, for each file that it may write.
    pub outputs: Vec<(String, String)>,
}

const DATA_FILE: &str = r"(?i)\.(txt|in|inp|out|ans|dat|log)$";
const DEVICE: &str = r"(?i)^(/dev/|/proc/|con(in\$|out\$)?$|nul$|$)";
/// These four match the code just before a string.
const READER: &str = r"(?x) (
    \b(f?open|freopen|FileInputStream|FileReader|File|readFileSync|createReadStream|read_to_string)
    | \bifstream \s+ \w+ ) \s* [({] \s* [rfR]? $";
const WRITER: &str = r"(?x) \b(
    ofstream \s+ \w+ | FileWriter | FileOutputStream | PrintWriter | PrintStream | File::create
    | (write|append)FileSync | createWriteStream ) \s* [({] \s* (new \s+ File \s* \( \s*)? r? $";
const NO_PATH: &str = r"(#\s*include|\b(print|println!?|printf|puts|log)\s*\(|<<)\s*f?$";
const JOINED: &str = r"(?x) \b(?:join|resolve|Paths\.get|Path\.of|Path|File) \(
    ( (?: [^();] | \( (?: [^();] | \([^();]*\) )* \) )* , \s* ) $";
/// This matches the code just after one.
const MODE: &str = r#"^\s*,\s*(?:mode\s*=\s*)?["']([rwa])[bt+]*["']"#;

pub fn redirect(source: &mut Adapted) {
    let [data_file, device, reader, writer, no_path, mode] =
        [DATA_FILE, DEVICE, READER, WRITER, NO_PATH, MODE].map(pattern);
    let output_name = pattern(r"(?i)(out|ans|result|log|debug)[^/\\]*$");
    for string in &source.strings {
        let path = source.original[string.clone()].trim_matches(['"', '\'', '`']);
        let statement = source.code[..string.start].rfind([';', '\n']).map_or(0, |end| end + 1);
        let (before, after) =
            (&source.code[statement..string.start], &source.original[string.end..]);
        let whole_argument = after.trim_start().starts_with([',', ')', '}']);
        let opened = whole_argument && (reader.is_match(before) || writer.is_match(before));
        let named = data_file.is_match(path) && !no_path.is_match(before);
        if !(opened || named) || device.is_match(path) || path.contains('\n') {
            continue;
        }

        let written = match mode.captures(after) {
            Some(mode) => &mode[1] != "r",
            None if writer.is_match(before) => true,
            None => output_name.is_match(path) && !path.to_lowercase().contains("input"),
        };
        let files = &mut source.files;
        let ours = if !written {
            files.input.get_or_insert_with(|| path.to_owned());
            INPUT_FILE.to_owned()
        } else if let Some((ours, _)) = files.outputs.iter().find(|(_, theirs)| theirs == path) {
            ours.clone()
        } else {
            let ours = format!("{}-{OUTPUT_FILE}", files.outputs.len());
            files.outputs.push((ours.clone(), path.to_owned()));
            ours
        };
        source.edits.push((with_folder(&source.code, string.clone()), format!("\"{ours}\"")));
    }
}

/// Widens a string to all the parts of the path that it ends, as in `__dirname + "/input.txt"` or
/// `join(here, "data", "input.txt")`.
fn with_folder(code: &str, string: Range<usize>) -> Range<usize> {
    let before = &code[..string.start];
    if let Some(parts) = pattern(JOINED).captures(before).and_then(|found| found.get(1)) {
        return parts.start()..string.end;
    }
    if !before.trim_end().ends_with('+') {
        // The prefix of a raw string in C++ goes with it.
        return before.strip_suffix('R').unwrap_or(before).len()..string.end;
    }
    let mut depth = 0;
    let boundary = before.char_indices().rev().find(|&(at, letter)| {
        depth += i32::from(")]".contains(letter)) - i32::from("([".contains(letter));
        let (left, right) = before.split_at(at);
        let ends_sum = match letter {
            ' ' => left.ends_with(" else") || left.ends_with("return"),
            ':' => !left.ends_with(':') && !right.starts_with("::"),
            '\n' => !left.trim_end().ends_with('+') && !right.trim_start().starts_with('+'),
            _ => ",=?;{".contains(letter),
        };
        depth < 0 || depth == 0 && ends_sum
    });
    let start = boundary.map_or(0, |(at, _)| at + 1);
    string.start - before[start..].trim_start().len()..string.end
}
