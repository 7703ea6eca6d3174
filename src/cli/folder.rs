//! Lists a folder, so that whatever is left out can be named.

use std::io;
use std::path::{Path, PathBuf};

use shark_harness::lang::{Lang, tr};
use walkdir::{DirEntry, WalkDir};

use crate::view::input::io_error;

/// Tools keep their own files in these, and under hidden names.
const TOOLS_FOLDERS: [&str; 4] = ["__pycache__", "node_modules", "target", "venv"];

#[derive(Default)]
pub struct Listing {
    /// By name, through any links.
    pub files: Vec<PathBuf>,
    /// What may hold something wanted and was not entered, each with the reason.
    pub skipped: Vec<(PathBuf, String)>,
}

/// The files in a folder and below it. What a tool keeps there is named only if some file of it
/// `is_wanted`.
pub fn list(lang: Lang, folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Listing {
    let mut listing = Listing::default();
    let mut entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) if is_of_a_tool(&entry) => {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                let mut inside = WalkDir::new(entry.path()).into_iter().flatten();
                if inside.any(|it| is_wanted(it.path())) {
                    let reason = tr!(
                        lang,
                        "Hidden, or a tool's folder; name it to have it read",
                        "숨김 항목이거나 도구의 폴더입니다. 읽으려면 직접 지정하세요"
                    );
                    listing.skipped.push((entry.into_path(), reason));
                }
            }
            Ok(entry) if entry.file_type().is_file() => listing.files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => {
                let reason = tr!(lang, "Not a regular file", "일반 파일이 아닙니다");
                listing.skipped.push((entry.into_path(), reason));
            }
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                listing.skipped.push((path.clone(), why_unread(lang, &path, error)));
            }
        }
    }
    listing
}

fn is_of_a_tool(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() > 0 && (name.starts_with('.') || TOOLS_FOLDERS.contains(&&*name))
}

fn why_unread(lang: Lang, path: &Path, error: walkdir::Error) -> String {
    match error.io_error() {
        None => tr!(lang, "A link back to a folder above it", "상위 폴더로 되돌아가는 링크입니다"),
        Some(error) if error.kind() == io::ErrorKind::NotFound && path.is_symlink() => {
            tr!(lang, "A link that leads nowhere", "가리키는 대상이 없는 링크입니다")
        }
        Some(error) => io_error(lang, error),
    }
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|its| extensions.iter().any(|it| its.eq_ignore_ascii_case(it)))
}
