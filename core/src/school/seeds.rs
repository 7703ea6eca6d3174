//! Where large groups can be, told from neighbour counts alone, so that few need a flood fill.
//!
//! Take the cells open to one colour, and call a cell a *link* if it has two or more open
//! neighbours. Every group of a given size or more holds a seed of that tier:
//!
//! ```text
//! tier   a seed is                        for example
//!  2     a cell with a neighbour          o S
//!  3     a link                           o S o
//!                                                          o
//!  4     a link beside a link, or a       o S L o        o S o
//!        cell with three neighbours
//!                                                          o             o
//!  5     a link between links, a cell     o L S L o      o S L o       o S o
//!        with three neighbours beside                                    o
//!        a link, or one with four
//! ```
//!
//! A seed may also lie in a smaller group, or among rainbows alone. The flood fill tells.

use super::MAX_COLOURS;
use super::board::{BLACK_CODE, Board, EMPTY_CODE, Plane, RAINBOW_CODE};
use super::word::Word;

/// The sizes that have seeds, largest first.
pub const TIERS: [u64; 4] = [5, 4, 3, 2];

/// The seeds of each of the [`TIERS`].
pub type Tiers<W> = [Plane<W>; 4];

#[derive(Clone, Debug)]
pub struct Seeds<W> {
    pub rainbows: Plane<W>,
    /// For each colour, its blocks and the rainbows.
    pub open: [Plane<W>; MAX_COLOURS],
    /// The seeds of each colour. Without rainbows, the first layer holds those of all colours.
    pub layers: [Tiers<W>; MAX_COLOURS],
}

/// The cells that are set in at least one, two, three and all four of the words.
#[inline(always)]
fn at_least<W: Word>([a, b, c, d]: [W; 4]) -> [W; 4] {
    let (one_of_ab, both_ab, one_of_cd, both_cd) = (a | b, a & b, c | d, c & d);
    let (one_of_each, a_pair) = (one_of_ab & one_of_cd, both_ab | both_cd);
    [one_of_ab | one_of_cd, one_of_each | a_pair, one_of_each & a_pair, both_ab & both_cd]
}

/// Starts column `x` of each tier with the `cells` that have one to four `neighbours`.
#[inline(always)]
fn count_neighbours<W: Word>(tiers: &mut Tiers<W>, x: usize, cells: W, neighbours: [W; 4]) {
    for (tier, count) in tiers.iter_mut().rev().zip(at_least(neighbours)) {
        tier[x] = cells & count;
    }
}

/// Completes column `x` of the two highest tiers, given which neighbours are links.
#[inline(always)]
fn count_links<W: Word>([five, four, links, _]: &mut Tiers<W>, x: usize, neighbours: [W; 4]) {
    let [one_link, two_links, ..] = at_least(neighbours);
    five[x] = five[x] | four[x] & one_link | links[x] & two_links;
    four[x] = four[x] | links[x] & one_link;
}

impl<W: Word> Seeds<W> {
    pub const EMPTY: Seeds<W> = Seeds {
        rainbows: Plane::EMPTY,
        open: [Plane::EMPTY; MAX_COLOURS],
        layers: [[Plane::EMPTY; 4]; MAX_COLOURS],
    };

    /// Finds the open cells, and tells whether any is a rainbow.
    #[inline(always)]
    pub fn open_cells<const WIDTH: usize>(&mut self, board: &Board<W>) -> bool {
        let mut any = W::ZERO;
        for x in 0..WIDTH {
            let rainbows = board.with_code(x, RAINBOW_CODE);
            for (colour, open) in self.open.iter_mut().enumerate() {
                open[x] = board.with_code(x, colour + 1) | rainbows;
            }
            self.rainbows[x] = rainbows;
            any = any | rainbows;
        }
        any != W::ZERO
    }

    #[inline(always)]
    pub fn sow_each_colour<const WIDTH: usize>(&mut self) {
        // Each pass runs through all colours, so that its stores have landed when the next reads.
        for (tiers, open) in self.layers.iter_mut().zip(&self.open) {
            for x in 0..WIDTH {
                count_neighbours(tiers, x, open[x], open.neighbours(x));
            }
        }
        for tiers in &mut self.layers {
            for x in 0..WIDTH {
                count_links(tiers, x, tiers[2].neighbours(x));
            }
        }
    }

    /// Without rainbows no cell is open to two colours, so one layer serves all: a neighbour counts
    /// if it has the same code.
    #[inline(always)]
    pub fn sow_all_colours<const WIDTH: usize>(&mut self, board: &Board<W>) {
        let tiers = &mut self.layers[0];
        let mut alike = [[W::ZERO; WIDTH]; 4];
        for x in 0..WIDTH {
            let coloured = !board.with_code(x, EMPTY_CODE) & !board.with_code(x, BLACK_CODE);
            let mut same = [coloured; 4];
            for plane in &board.planes {
                for (same, neighbour) in same.iter_mut().zip(plane.neighbours(x)) {
                    *same = *same & !(plane[x] ^ neighbour);
                }
            }
            count_neighbours(tiers, x, coloured, same);
            for (alike, same) in alike.iter_mut().zip(same) {
                alike[x] = same;
            }
        }
        for x in 0..WIDTH {
            let mut links = tiers[2].neighbours(x);
            for (links, alike) in links.iter_mut().zip(&alike) {
                *links = *links & alike[x];
            }
            count_links(tiers, x, links);
        }
    }
}

/// Too many seeds cost only time, so no game can tell whether these are right.
#[cfg(test)]
mod tests {
    use super::*;

    /// The highest tier at each cell of a board that is drawn with `.` for black.
    fn highest_tiers(rows: [&str; 8], sow: fn(&mut Seeds<u32>, &Board<u32>)) -> [String; 8] {
        let cell = |symbol: char| symbol.to_digit(10).map_or(-1, |digit| digit as i8);
        let board = Board::new(8, &rows.concat().chars().map(cell).collect::<Vec<_>>());
        let mut seeds = Seeds::EMPTY;
        seeds.open_cells::<8>(&board);
        sow(&mut seeds, &board);
        let symbol = |x: usize, y: usize| {
            let tier = seeds.layers[0].iter().position(|tier| tier[x] >> y & 1 == 1);
            tier.map_or(".".to_owned(), |tier| TIERS[tier].to_string())
        };
        std::array::from_fn(|row| (0..8).map(|x| symbol(x, 7 - row)).collect())
    }

    #[test]
    fn seeds_are_only_where_the_tiers_need_them() {
        let (board, tiers) = [
            ("11.111.1", "22.232.."),
            ("......1.", "........"),
            ("1111.1.1", "2442.2.2"),
            ("....1111", "....2554"),
            (".1...1..", ".2...2.."),
            ("111...1.", "242...2."),
            (".....111", ".....242"),
            ("11111...", "24542..."),
        ]
        .into_iter()
        .unzip::<_, _, Vec<_>, Vec<_>>();
        let board = board.try_into().unwrap();
        assert_eq!(highest_tiers(board, |seeds, _| seeds.sow_each_colour::<8>()), *tiers);
        assert_eq!(highest_tiers(board, Seeds::sow_all_colours::<8>), *tiers);
    }
}
