//! Shark Middle School.

mod contrast;
mod draw;
mod events;
mod faults;
mod fuzzed;
mod generate;
mod occasions;
mod parameters;
pub mod play;
mod quirks;
mod shrink;
mod slips;
mod wrong_board;

use std::ops::RangeInclusive;

use play::{Play, Round, Swap};
use shark_core::school::{self as core, BLACK, Input};
use shark_core::{Field, Input as _, JudgeLimit};
use shark_reference::Board;
use shark_reference::school::{self as reference, Rules};

use super::digits;
use crate::game::{
    Cut, Dice, Drawing, Event, Family, Fault, Game, Judge, Peak, Phase, Reference, Stages, State,
    Variant,
};
use crate::lang::text;

/// The machinery of the game.
pub struct School;

/// Problem 21609.
pub const SCHOOL: Variant<School> = Variant {
    names: &[School::NAME, "21609"],
    title: text("Shark Middle School", "상어 중학교"),
    rules: Rules::School,
    judge: Judge::ORIGINAL,
    sizes: School::JUDGE_SIZES,
    mend: |_| None,
    parse: Input::parse,
    write: Input::to_string,
    own_faults: faults::SCHOOL,
    words: &[],
    sharp_set: include_str!("../../../sharp/school.txt"),
};

/// CodeTree's form of it.
pub const BOMB: Variant<School> = Variant {
    names: &["bomb", "colored-bomb"],
    title: text("Colored Bomb", "색깔 폭탄"),
    rules: Rules::Bomb,
    judge: Judge::CODETREE,
    sizes: 2..=core::JUDGE_MAX_SIZE,
    mend: |input| {
        let limit = JudgeLimit::Below { field: Field::Colours, value: input.colours(), min: 2 };
        let two_colours = || Input::new(input.size(), 2, input.cells().to_vec()).ok();
        (input.colours() < 2).then(two_colours)?.map(|mended| (limit, mended))
    },
    own_faults: faults::BOMB,
    words: &[
        ("Black block", "Black stone"),
        ("black block", "black stone"),
        ("Rainbow", "Red bomb"),
        ("rainbow", "red bomb"),
        ("Block", "Bomb"),
        ("block", "bomb"),
        ("검은색 블록", "검은색 돌"),
        ("무지개 블록", "빨간색 폭탄"),
        ("블록", "폭탄"),
    ],
    sharp_set: include_str!("../../../sharp/bomb.txt"),
    ..SCHOOL
};

/// Black, rainbow and the colours.
const CELL_KINDS: u64 = core::MAX_COLOURS as u64 + 2;

impl Game for School {
    type Input = Input;
    type Engine = core::Engine;
    type Reference = reference::Game;
    type Play = Play;

    const NAME: &'static str = "school";
    const JUDGE_SIZES: RangeInclusive<usize> = 1..=core::JUDGE_MAX_SIZE;
    const SIZE_STEP: usize = 1;
    const MAX_SIZE: usize = core::MAX_SIZE;
    const FAMILIES: &'static [Family<Input>] = generate::FAMILIES;
    const FAULTS: &'static [&'static [Fault<Play>]] = faults::SECTIONS;
    const EVENTS: &'static [Event<Round>] = events::EVENTS;
    const PEAKS: &'static [Peak<Round>] = events::PEAKS;
    const BIG_CUTS: &'static [Cut<Input>] = shrink::BIG_CUTS;
    const SMALL_CUTS: &'static [Cut<Input>] = shrink::SMALL_CUTS;
    const DRAWING: Drawing<Round> = draw::DRAWING;
    const STAGES: Stages<School> = Stages {
        phases: [Phase::Remove, Phase::FirstGravity, Phase::Turn, Phase::SecondGravity],
        shortened: |input, _| input.clone(),
        quirks: quirks::of,
        contrast: Some(contrast::of),
        is_points_of_a_choice: |points| points > 0 && points.isqrt().pow(2) == points,
        occasions: occasions::OCCASIONS,
        clauses: wrong_board::clauses,
        table: None,
    };

    fn reference_under(rules: Rules, input: &Input) -> reference::Game {
        play::reference_game(rules, input)
    }

    fn engine_under(rules: Rules, engine: core::Engine) -> core::Engine {
        engine.with_rules(match rules {
            Rules::School => core::Rules::School,
            Rules::Bomb => core::Rules::Bomb,
        })
    }

    /// Only N has a wider limit in this game.
    fn widen(_: &mut Dice, input: Input) -> Input {
        input
    }

    fn weight(input: &Input) -> [usize; 4] {
        let blocks = || input.cells().iter().filter(|&&cell| cell != BLACK);
        [input.size(), blocks().count(), input.colours(), blocks().map(|&cell| cell as usize).sum()]
    }

    fn work(input: &Input) -> usize {
        let cells = input.cells().len();
        cells * (cells / 2 + 1)
    }

    fn slips() -> Vec<Swap> {
        slips::in_every_phase()
    }

    fn variations() -> Vec<Vec<Swap>> {
        parameters::variations()
    }

    fn tiny_count() -> u64 {
        CELL_KINDS + CELL_KINDS.pow(4) + CELL_KINDS.pow(9)
    }

    fn tiny(mut index: u64) -> Input {
        let mut size = 1;
        while index >= CELL_KINDS.pow(size * size) {
            index -= CELL_KINDS.pow(size * size);
            size += 1;
        }
        input(
            size as usize,
            digits(index, CELL_KINDS, size * size).map(|cell| cell as i8 - 1).collect(),
        )
    }
}

/// The input with these cells, and the least M that they allow.
fn input(size: usize, cells: Vec<i8>) -> Input {
    let colours = cells.iter().fold(1, |most, &cell| cell.max(most));
    Input::new(size, colours as usize, cells).expect("callers keep to a valid size and cells")
}

impl Reference for reference::Game {
    fn read(text: &str) -> Option<Self> {
        Self::read(text)
    }

    fn step(&mut self) -> bool {
        self.step()
    }

    fn state(&self) -> State<'_> {
        State { board: &self.board, score: self.score }
    }

    fn resume(&mut self, _: usize, board: Board, score: u64) {
        (self.board, self.score) = (board, score);
    }
}
