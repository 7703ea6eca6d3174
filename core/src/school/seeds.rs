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
//!                                                          o            o
//!  5     a link between links, a cell     o L S L o      o S L o      o S o
//!        with three neighbours beside                                   o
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
    use rand::{Rng, SeedableRng};

    use super::*;

    type Cell = (usize, usize);

    /// The highest tier of a cell as the table above defines it, or 0.
    fn tier(board: &Board<u32>, cell: Cell, colour: usize) -> u64 {
        let is_open = |&(x, y): &Cell| {
            x < 8 && y < 8 && [colour, RAINBOW_CODE].contains(&board.code_at(x, y))
        };
        let neighbours = |(x, y): Cell| {
            let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            around.into_iter().filter(is_open)
        };
        let links = neighbours(cell).filter(|&other| neighbours(other).count() >= 2).count();
        match (neighbours(cell).count(), links) {
            _ if !is_open(&cell) => 0,
            (0, _) => 0,
            (1, _) => 2,
            (2, 0) => 3,
            (2, 1) | (3, 0) => 4,
            _ => 5,
        }
    }

    #[test]
    fn seeds_are_exactly_where_the_table_puts_them() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for kinds in [[-1, 0, 1, 1, 2], [-1, 1, 1, 2, 3], [1, 1, 1, 4, 5]].repeat(10) {
            let board = Board::new(8, &[(); 64].map(|()| kinds[rng.random_range(0..5)]));
            let mut seeds = Seeds::EMPTY;
            let has_rainbows = seeds.open_cells::<8>(&board);
            assert_eq!(has_rainbows, kinds.contains(&0));
            if has_rainbows {
                seeds.sow_each_colour::<8>()
            } else {
                seeds.sow_all_colours::<8>(&board)
            }
            for (x, y) in (0..64).map(|index| (index / 8, index % 8)) {
                let code = board.code_at(x, y);
                let highest = match code {
                    BLACK_CODE => 0,
                    _ => tier(&board, (x, y), if has_rainbows { 1 } else { code }),
                };
                let found = seeds.layers[0].each_ref().map(|plane| plane[x] >> y & 1 == 1);
                assert_eq!(found, TIERS.map(|size| size <= highest), "{:?}", board.cells());
            }
        }
    }

    #[test]
    fn rainbows_side_by_side_count() {
        let mut seeds = Seeds::<u32>::EMPTY;
        assert!(seeds.open_cells::<8>(&Board::new(2, &[0, 0, 1, 1])));
    }
}
