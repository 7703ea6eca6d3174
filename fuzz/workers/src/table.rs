//! Plain tables.

use comfy_table::{CellAlignment, Table, presets};

/// Prints rows under a heading: the first column to the left, the others to the right.
pub fn table<const COLUMNS: usize>(
    heading: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(heading).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        let (alignment, gap) =
            if index == 0 { (CellAlignment::Left, 0) } else { (CellAlignment::Right, 2) };
        column.set_padding((gap, 0)).set_cell_alignment(alignment);
    }
    println!("\n{table}");
}
