//! The games. Each folder holds one game's generators, events, faults, shrinking moves and drawing.

/// The replacement that `swaps` holds for a phase, or else the phase as the rules have it.
macro_rules! phase {
    ($swaps:expr, $phase:path, $right:expr) => {
        $swaps
            .iter()
            .find_map(|swap| if let $phase(swapped) = *swap { Some(swapped) } else { None })
            .unwrap_or($right)
    };
}

pub mod blizzard;
pub mod school;

use shark_reference::Board;

/// An input's cells in the reference's form.
fn rows(input: &impl shark_core::Input) -> Board {
    let row = |cells: &[i8]| cells.iter().map(|&cell| cell.into()).collect();
    input.cells().chunks(input.size()).map(row).collect()
}

/// Swaps rows and columns, as a program does that mixes up x and y.
fn transpose(board: &mut Board) {
    *board = (0..board.len()).map(|column| board.iter().map(|row| row[column]).collect()).collect();
}

/// The lowest `count` digits of `number` in `base`, lowest first.
fn digits(number: u64, base: u64, count: u32) -> impl Iterator<Item = usize> {
    (0..count).map(move |place| (number / base.pow(place) % base) as usize)
}
