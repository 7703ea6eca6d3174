//! Named edge cases, with scores worked out from the rules.

use shark_core::Engine;
use shark_harness::oracle::{Lockstep, Trial};
use shark_harness::{Blizzard, Case, Game, Reference, School, Tally};

use crate::common::parse;

/// Each case must reach its event, so that it is the case that its name claims.
fn check<G: Game>(text: &str, event: &str, score: u64) {
    let input = parse::<G>(text);
    assert_eq!(G::reference(&input).solve(), score);
    assert_eq!(G::Engine::default().solve(&input), score);
    assert_eq!(Lockstep::core().compare(&Trial::of([Case::of::<G>(input.clone())])), None);
    let event = G::EVENTS.iter().position(|known| known.name == event).unwrap();
    assert_eq!(Tally::of::<G>(&input).events[event], 1);
}

macro_rules! cases {
    ($($name:ident: $game:ident, $text:expr, $event:literal => $score:literal;)*) => {
        $(#[test]
        fn $name() {
            check::<$game>($text, $event, $score);
        })*
    };
}

cases! {
    line_empty_at_the_start: Blizzard, "3 2  0 0 0  0 0 0  0 0 0  1 1  2 1", "empty-at-start" => 0;
    line_empty_after_a_strike: Blizzard, "3 2  0 0 0  2 0 0  0 0 0  3 1  3 1", "emptied-by-strike" => 0;
    // 3 3 | 3 3, with a 1 between them for the strike.
    line_empty_after_a_wave: Blizzard, "3 2  0 0 0  3 0 3  3 1 3  2 1  2 1", "emptied-by-chain" => 12;
    // 1 1 2 2 | 2 2 1 1, where only the outer pairs are a run once the inner ones have gone.
    line_empty_after_a_chain: Blizzard,
        "5 2  0 0 0 0 0  1 1 1 2 0  0 1 0 3 0  0 2 2 2 0  0 0 0 0 0  4 1  4 1", "emptied-by-chain" => 12;
    one_marble: Blizzard, "3 1  0 0 0  1 0 0  0 0 0  1 1", "one-marble" => 0;
    full_board: Blizzard, "3 1  3 1 3  2 0 3  1 2 3  1 1", "full-board" => 12;
    run_of_four_in_the_first_board: Blizzard, "3 1  0 0 0  2 0 0  2 2 2  1 1", "first-run-explodes" => 8;
    gaps_close_up_after_the_first_strike: Blizzard, "3 1  1 2 0  1 0 1  0 1 0  1 9", "last-run-explodes" => 4;
    one_cell: School, "1 1  1", "one-cell" => 0;
    all_black: School, "2 1  -1 -1  -1 -1", "all-black" => 0;
    all_rainbow: School, "2 1  0 0  0 0", "all-rainbow" => 0;
    one_colour: School, "2 1  1 1  1 1", "board-cleared" => 16;
    shared_rainbow: School, "2 2  0 1  2 2", "rainbow-shared" => 9;
    tie_by_rainbows: School, "3 2  -1 -1 -1  -1 1 0  2 2 -1", "tie-by-rainbows" => 8;
    tie_by_row: School, "2 2  1 1  2 2", "tie-by-row" => 8;
    tie_by_column: School, "2 2  1 2  1 2", "tie-by-column" => 8;
    largest_group: School, &format!("20 1 {}", "1 ".repeat(400)), "largest-group" => 160_000;
}
