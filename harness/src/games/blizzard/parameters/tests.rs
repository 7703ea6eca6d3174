//! Each step's right value plays as the reference does.

use super::*;
use crate::games::blizzard::Blizzard;
use crate::problem::Problem;
use crate::variation::Variation;

#[test]
fn the_right_values_are_right() {
    let swaps = vec![
        Swap::Strike(Strike::RIGHT),
        Swap::CloseUp(CloseUp::RIGHT),
        Swap::Scan(Scan::RIGHT),
        Swap::Clear(Clear::RIGHT),
        Swap::Regroup(Regroup::RIGHT),
        Swap::Capacity(Capacity::off_by(0)),
        Swap::LayOut(LayOut::RIGHT),
    ];
    for game in [Problem::Blizzard, Problem::Maze] {
        let variation = Variation::new::<Blizzard>(game, swaps.clone());
        for case in game.sharp_set() {
            assert_eq!(variation.score(case), case.reference_answer(), "{case:?}");
        }
    }
}
