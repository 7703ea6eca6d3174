//! Tables and progress bars.

use indicatif::{ProgressBar, ProgressStyle};
use shark_harness::{Game, Tally};

/// Prints rows under a heading: the first column to the left, the others to the right.
pub fn table<const COLUMNS: usize>(
    heading: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) {
    let rows: Vec<_> = std::iter::once(heading.map(str::to_owned)).chain(rows).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    println!();
    for row in &rows {
        let rest: String =
            (1..COLUMNS).map(|column| format!("  {:>1$}", row[column], width(column))).collect();
        println!("{:<1$}{rest}", row[0], width(0));
    }
}

/// Prints how many games reached each event, and the highest counts.
pub fn tally<G: Game>(tally: &Tally) {
    let events = G::EVENTS
        .iter()
        .zip(&tally.events)
        .map(|(event, count)| [event.name.to_owned(), count.to_string()]);
    let peaks = G::PEAKS
        .iter()
        .zip(&tally.peaks)
        .map(|(peak, value)| [format!("highest: {}", peak.name), value.to_string()]);
    table(
        [&format!("{} event", G::NAME), &format!("of {} games", tally.games)],
        events.chain(peaks),
    );
}

/// A bar on a terminal, and nothing elsewhere.
pub fn progress(label: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:9} [{bar:30}] {elapsed} {msg}")
        .expect("a valid template");
    ProgressBar::new(length).with_style(style.progress_chars("=> ")).with_prefix(label.to_owned())
}
