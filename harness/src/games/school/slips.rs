//! Small errors in the board, of the kinds that a loop's bounds cause.

use shark_reference::Board;
use shark_reference::school::EMPTY;

use super::play::Swap;
use crate::game::Phase;

const SLIPS: [fn(&mut Board); 5] = [
    |board| *corner(board, 0, 0) = EMPTY,
    |board| *corner(board, 0, 1) = EMPTY,
    |board| *corner(board, 1, 0) = EMPTY,
    |board| *corner(board, 1, 1) = EMPTY,
    |board| {
        board.iter_mut().flatten().filter(|cell| **cell == EMPTY).take(1).for_each(|it| *it = 1)
    },
];

fn corner(board: &mut Board, lower: usize, right: usize) -> &mut i32 {
    let last = board.len() - 1;
    &mut board[lower * last][right * last]
}

pub fn in_every_phase() -> Vec<Swap> {
    let phases = [Phase::Remove, Phase::FirstGravity, Phase::Turn, Phase::SecondGravity];
    let slips = phases.into_iter().flat_map(|phase| SLIPS.map(|slip| Swap::Slip((phase, slip))));
    slips.chain([Swap::RunnerUp]).collect()
}
