//! Plain tables.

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
