//! Tables and progress bars.

use indicatif::{ProgressBar, ProgressStyle};

pub use shark_workers::table;

/// A bar on a terminal, and nothing elsewhere.
pub fn progress(label: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:9} [{bar:30}] {elapsed} {msg}")
        .expect("a valid template");
    ProgressBar::new(length).with_style(style.progress_chars("=> ")).with_prefix(label.to_owned())
}
