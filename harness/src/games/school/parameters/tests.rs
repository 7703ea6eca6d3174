//! Each step's right value plays as the reference does.

use super::*;
use crate::games::school::School;
use crate::problem::Problem;
use crate::variation::Variation;

#[test]
fn the_right_values_are_right() {
    let swaps = vec![
        Swap::Search(Search::RIGHT),
        Swap::Qualifies(Least::RIGHT),
        Swap::Anchor(Anchor::RIGHT),
        Swap::Order(Order::RIGHT),
        Swap::Gravity(Gravity::RIGHT),
        Swap::Turn(Turn::RIGHT),
    ];
    for game in [Problem::School, Problem::Bomb] {
        let variation = Variation::new::<School>(game, swaps.clone());
        for case in game.sharp_set() {
            assert_eq!(variation.score(case), case.reference_answer(), "{case:?}");
        }
    }
}
