//! Runs the commands that the manual shows.
//!
//! A `console` block holds `$ command` lines, each followed by its exact output. A line of `...`
//! stands for any lines, and `...` at the end of a line for the rest of it.

use std::path::Path;
use std::{env, fs};

use crate::common::{BINARY, Folder, finish};
use crate::toolchains::installed;

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => {
            let fits = |first: &&str| match line.strip_suffix("...") {
                Some(start) => first.starts_with(start),
                None => first.trim_end() == *line,
            };
            printed.first().is_some_and(fits) && matches(rest, &printed[1..])
        }
    }
}

/// Runs a page's blocks in order, in one folder, and gives the number of commands.
fn run_page(page: &Path) -> usize {
    let (folder, root) = (Folder::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    for example in fs::read_dir(root.join("examples")).unwrap().flatten() {
        folder.write(
            &format!("examples/{}", example.file_name().display()),
            fs::read(example.path()).unwrap(),
        );
    }
    let path =
        format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    let mut count = 0;
    for step in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
        let lines: Vec<&str> = step.trim_end().lines().collect();
        let needs = [(".cpp", "g++"), (".py", "python3")];
        if needs.iter().any(|(extension, tool)| lines[0].contains(extension) && !installed(&[tool]))
        {
            break;
        }
        let ran = finish(
            folder
                .command("sh")
                .env("PATH", &path)
                .args(["-c", &format!("exec 2>&1; {}", lines[0])]),
            b"",
        );
        assert!(
            matches(&lines[1..], &ran.out.trim_end().lines().collect::<Vec<_>>()),
            "{}: $ {}\n{}",
            page.display(),
            lines[0],
            ran.out
        );
        count += 1;
    }
    count
}

#[test]
fn the_manual_shows_what_the_commands_print() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = [root.to_owned(), root.join("docs")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap().flatten());
    let pages = pages
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    assert!(pages.map(|page| run_page(&page)).sum::<usize>() > 0);
}
