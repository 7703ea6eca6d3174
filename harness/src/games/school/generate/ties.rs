//! The families in which groups tie.

use shark_core::school::{Input, MAX_COLOURS, RAINBOW};

use super::canvas::{Canvas, UNSET};
use super::{colour, colours};
use crate::game::Dice;

/// Groups of one size in random shapes, most with the same number of rainbows.
pub fn random(dice: &mut Dice, size: usize) -> Input {
    let mut canvas = Canvas::new(size, |_, _| UNSET);
    let (blocks, rainbows) = (dice.within(2..=size.clamp(2, 7)), dice.pick(&[0, 1, 1, 2]));
    for _ in 0..dice.within(2..=size.max(2)) {
        let colour = colour(dice);
        let shape = canvas.grow(dice, blocks, colour);
        let rainbows = if dice.one_in(4) { dice.below(3) } else { rainbows };
        shape.iter().skip(1).rev().take(rainbows).for_each(|&index| canvas.cells[index] = RAINBOW);
    }
    canvas.fill_with_loners(dice);
    canvas.finish(dice)
}

/// Equal strips that lean on each other, so the top, bottom, left and right ends each rank them
/// in another order.
pub fn nested(dice: &mut Dice, size: usize) -> Input {
    let (length, names) = (dice.within(2..=size.clamp(2, 5)), colours(dice));
    let (shift, upright) = (dice.below(length), dice.one_in(2));
    let rainbow_at = dice.below(2 * length);
    let mut canvas = Canvas::new(size, |row, column| {
        let (across, along) = if upright { (column, row) } else { (row, column) };
        let place = along + across * shift;
        match place % (length + 1) {
            spot if spot == length => UNSET,
            spot if spot == rainbow_at && across % 2 == 0 => RAINBOW,
            _ => names[(across + 2 * (place / (length + 1))) % MAX_COLOURS],
        }
    });
    canvas.fill_with_loners(dice);
    canvas.speckle(dice, size / 2);
    canvas.finish(dice)
}

/// Colours dealt evenly around one patch of rainbows: their groups tie, and their shapes interleave.
pub fn around_rainbows(dice: &mut Dice, size: usize) -> Input {
    let mut canvas = Canvas::new(size, |_, _| UNSET);
    let length = dice.within(size.min(2)..=size.min(6));
    if dice.one_in(4) {
        canvas.grow(dice, length, RAINBOW);
    } else {
        let start = dice.below(size) * size + dice.within(0..=size - length);
        canvas.cells[start..start + length].fill(RAINBOW);
    }
    let on_shore = |&index: &usize| canvas.cells[index] == UNSET && canvas.touches(index, RAINBOW);
    let mut shore: Vec<usize> = (0..size * size).filter(on_shore).collect();
    let names = &colours(dice)[..dice.within(2..=4)];
    while shore.len() >= names.len() {
        names
            .iter()
            .for_each(|&colour| canvas.cells[shore.swap_remove(dice.below(shore.len()))] = colour);
    }
    canvas.fill_with_loners(dice);
    canvas.finish(dice)
}

/// A row of rainbows with each colour once above it and once below, in another order. The groups
/// tie, and their first, last and leftmost blocks each name another winner.
///
/// ```text
/// 1 2 3
/// 0 0 0
/// 3 2 1
/// ```
pub fn crossed(dice: &mut Dice, size: usize) -> Input {
    if size < 3 {
        return random(dice, size);
    }
    let mut canvas = Canvas::new(size, |_, _| UNSET);
    let names = &colours(dice)[..dice.within(3..=size.min(MAX_COLOURS))];
    let start = dice.below(size - 2) * size + dice.within(0..=size - names.len());
    let turn = dice.pick(&[0, 0, 1]);
    for (place, &colour) in names.iter().enumerate() {
        canvas.cells[start + place] = colour;
        canvas.cells[start + size + place] = RAINBOW;
        canvas.cells[start + 2 * size + (2 * names.len() - 1 - place - turn) % names.len()] =
            colour;
    }
    canvas.fill_with_loners(dice);
    canvas.finish(dice)
}

/// Two groups at opposite corners, tiny or huge, within a block of each other in size and with any
/// number of rainbows. They break orders that pack their keys into one number, or into bytes.
pub fn far(dice: &mut Dice, size: usize) -> Input {
    let (cells, names, shared) = (size * size, colours(dice), dice.one_in(3));
    let most = (cells - size) / 2;
    let blocks = if shared {
        dice.within(most / 4..=most / 2)
    } else {
        dice.pick(&[2, 3, most * 3 / 4, most * 7 / 8])
    };
    let mut canvas = Canvas::new(size, |_, _| if shared { RAINBOW } else { UNSET });
    for (corner, &colour) in names[..2].iter().enumerate() {
        let blocks = (blocks + usize::from(dice.one_in(4))).min(most);
        // A row of the colour keeps a group's own rainbows from the shared ones.
        let rainbows = dice.within(0..=blocks.saturating_sub(if shared { size } else { 1 }));
        for place in 0..blocks {
            let index = if corner == 0 { place } else { cells - 1 - place };
            canvas.cells[index] = if place < rainbows { RAINBOW } else { colour };
        }
    }
    for _ in 0..if shared { size } else { 0 } {
        let index = dice.within(cells * 2 / 5..=cells * 3 / 5);
        canvas.cells[index] = dice.pick(&names[2..]);
    }
    canvas.fill_with_loners(dice);
    canvas.finish(dice)
}
