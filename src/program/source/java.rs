//! Frees a Java solution from the names of its file and package, and finds its main class.

use super::{Adapted, pattern};
use crate::program::messages::Warning;

/// An identifier or a number, in any script, or one mark.
const TOKEN: &str = r"[\w$\x{80}-\x{10FFFF}]+|\S";

pub fn adapt(source: &mut Adapted) {
    let code = source.code.clone();
    if let Some(line) = pattern(r"\A\s*package\s[^;]*;").find(&code) {
        source.edits.push((line.range(), String::new()));
        source.warnings.push(Warning::Package);
    }

    let tokens: Vec<_> = pattern(TOKEN).find_iter(&code).collect();
    let word = |index: usize| tokens.get(index).map_or("", |token| token.as_str());
    // For each open brace, the type that it begins.
    let mut nesting: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut main_classes) = (None, Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let next = word(index + 1);
        match token.as_str() {
            "{" => nesting.push(declared.take()),
            "}" => drop(nesting.pop()),
            // Only a public type must share its name with the file.
            "public" if nesting.is_empty() => source.edits.push((token.range(), " ".repeat(6))),
            "void" if next == "main" => {
                main_classes.push(nesting.iter().flatten().copied().collect::<Vec<_>>());
            }
            "class" | "interface" | "enum" | "record"
                if next.starts_with(|letter: char| !letter.is_ascii_punctuation())
                    && (token.as_str() != "record" || matches!(word(index + 2), "(" | "<")) =>
            {
                declared = Some(next);
                // A type becomes a file, whose name the locale may be unable to spell.
                if !next.is_ascii() {
                    let ours = format!("Renamed{}_", source.renamed.len());
                    source.renamed.push((ours, next.to_owned()));
                }
            }
            _ => {}
        }
    }

    let our_name = |name: &str| {
        source.renamed.iter().find(|(_, theirs)| theirs == name).map(|(ours, _)| ours.clone())
    };
    let renames =
        tokens.iter().filter_map(|token| Some((token.range(), our_name(token.as_str())?)));
    source.edits.extend(renames);

    let judges = vec!["Main"];
    let main_class = main_classes.first().filter(|_| !main_classes.contains(&judges));
    if let Some(names) = main_class {
        source.warnings.push(Warning::ClassName(names.join(".")));
    }
    let names = main_class.unwrap_or(&judges).iter();
    let names: Vec<_> = names.map(|&name| our_name(name).unwrap_or(name.to_owned())).collect();
    source.main_class = names.join("$");
}
