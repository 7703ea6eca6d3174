//! Wizard Shark and Blizzard.

mod draw;
mod events;
mod faults;
mod fuzzed;
mod generate;
mod line;
mod occasions;
mod parameters;
pub mod play;
mod quirks;
mod shrink;
mod slips;
mod tables;
mod wrong_board;

use std::ops::RangeInclusive;

use play::{Play, Round, Swap};
use shark_core::Input as _;
use shark_core::blizzard::{self as core, Direction, Input, Numbering, Spell};
use shark_reference::Board;
use shark_reference::blizzard::{self as reference, Rules};

use super::digits;
use crate::game::{
    Cut, Dice, Drawing, Event, Family, Fault, Game, Judge, Peak, Phase, Reference, Stages, State,
    Variant,
};
use crate::lang::text;

/// The machinery of the game.
pub struct Blizzard;

/// Problem 21611.
pub const BLIZZARD: Variant<Blizzard> = Variant {
    names: &[Blizzard::NAME, "21611"],
    title: text("Wizard Shark and Blizzard", "마법사 상어와 블리자드"),
    rules: Rules::Blizzard,
    judge: Judge::ORIGINAL,
    sizes: Blizzard::JUDGE_SIZES,
    mend: |_| None,
    parse: Input::parse,
    write: Input::to_string,
    own_faults: faults::BLIZZARD,
    words: &[],
    sharp_set: include_str!("../../../sharp/blizzard.txt"),
};

/// CodeTree's form of it.
pub const MAZE: Variant<Blizzard> = Variant {
    names: &["maze", "maze-tower-defense"],
    title: text("Maze Tower Defense", "미로 타워 디펜스"),
    rules: Rules::Maze,
    judge: Judge::CODETREE,
    sizes: 3..=largest(Rules::Maze),
    parse: |bytes| numbering(Rules::Maze).parse(bytes),
    write: |input| numbering(Rules::Maze).write(input),
    own_faults: faults::MAZE,
    words: &[
        ("Ice flies", "The attack goes"),
        ("Marble", "Monster"),
        ("marble", "monster"),
        ("shark", "player"),
        ("a spell", "an attack"),
        ("spell", "attack"),
        (" cast", " made"),
        ("colour", "number"),
        ("마법을 시전", "공격"),
        ("시전한 마법", "한 공격"),
        ("마법", "공격"),
        ("얼음 파편을 ", ""),
        ("으로 던져", "으로 공격해"),
        ("얼음 파편", "공격"),
        ("구슬이나", "몬스터나"),
        ("구슬이", "몬스터가"),
        ("구슬을", "몬스터를"),
        ("구슬은", "몬스터는"),
        ("구슬과", "몬스터와"),
        ("구슬", "몬스터"),
        ("상어", "플레이어"),
    ],
    sharp_set: include_str!("../../../sharp/maze.txt"),
    ..BLIZZARD
};

/// The largest N that the judge gives.
const fn largest(rules: Rules) -> usize {
    match rules {
        Rules::Blizzard => core::JUDGE_MAX_SIZE,
        Rules::Maze => 25,
    }
}

fn numbering(rules: Rules) -> Numbering {
    use Direction::{Down, Left, Right, Up};
    match rules {
        Rules::Blizzard => Numbering::BLIZZARD,
        Rules::Maze => Numbering { first: 0, directions: [Right, Down, Left, Up] },
    }
}

/// All the spells that differ on a 3×3 board, to the power of 1, 2 and 3.
const TINY_SPELL_LISTS: u64 = 4 + 16 + 64;

impl Game for Blizzard {
    type Input = Input;
    type Engine = core::Engine;
    type Reference = reference::Game;
    type Play = Play;

    const NAME: &'static str = "blizzard";
    const JUDGE_SIZES: RangeInclusive<usize> = 3..=core::JUDGE_MAX_SIZE;
    const SIZE_STEP: usize = 2;
    const MAX_SIZE: usize = core::MAX_SIZE;
    const FAMILIES: &'static [Family<Input>] = generate::FAMILIES;
    const FAULTS: &'static [&'static [Fault<Play>]] = faults::SECTIONS;
    const EVENTS: &'static [Event<Round>] = events::EVENTS;
    const PEAKS: &'static [Peak<Round>] = events::PEAKS;
    const BIG_CUTS: &'static [Cut<Input>] = shrink::BIG_CUTS;
    const SMALL_CUTS: &'static [Cut<Input>] = shrink::SMALL_CUTS;
    const DRAWING: Drawing<Round> = draw::DRAWING;
    const STAGES: Stages<Blizzard> = Stages {
        phases: [Phase::Strike, Phase::CloseUp(0), Phase::Explode(0), Phase::Regroup],
        shortened: |input, rounds| {
            line::with_spells(input, input.spells().iter().take(rounds).copied().collect())
        },
        quirks: quirks::of,
        contrast: None,
        is_points_of_a_choice: |_| false,
        occasions: occasions::OCCASIONS,
        clauses: wrong_board::clauses,
        table: Some(tables::judge),
    };

    fn reference_under(rules: Rules, input: &Input) -> reference::Game {
        play::reference_game(rules, input)
    }

    fn engine_under(rules: Rules, engine: core::Engine) -> core::Engine {
        engine.with_rules(match rules {
            Rules::Blizzard => core::Rules::Blizzard,
            Rules::Maze => core::Rules::Maze,
        })
    }

    fn widen(dice: &mut Dice, input: Input) -> Input {
        generate::widen(dice, &input)
    }

    fn weight(input: &Input) -> [usize; 4] {
        let colours = input.cells().iter().map(|&cell| cell as usize);
        let distances = input.spells().iter().map(|spell| spell.distance as usize);
        [input.size(), input.spells().len(), line::of(input).len(), colours.chain(distances).sum()]
    }

    fn work(input: &Input) -> usize {
        // The first spell may start a chain with a wave for every few marbles.
        input.cells().len() * (input.spells().len() + input.size() / 2)
    }

    fn slips() -> Vec<Swap> {
        slips::in_every_phase()
    }

    fn variations() -> Vec<Vec<Swap>> {
        parameters::variations()
    }

    fn tiny_count() -> u64 {
        4u64.pow(8) * TINY_SPELL_LISTS
    }

    fn tiny(index: u64) -> Input {
        let cells: Vec<i8> =
            digits(index / TINY_SPELL_LISTS, 4, 8).map(|cell| cell as i8).collect();
        let (list, length) = match index % TINY_SPELL_LISTS {
            list @ ..4 => (list, 1),
            list @ ..20 => (list - 4, 2),
            list => (list - 20, 3),
        };
        let spell = |direction: usize| Spell { direction: Direction::ALL[direction], distance: 1 };
        line::input(3, &cells, digits(list, 4, length).map(spell).collect())
    }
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

    fn resume(&mut self, rounds: usize, board: Board, score: u64) {
        (self.cast, self.board, self.score) = (self.cast + rounds, board, score);
    }

    fn cast(&mut self, spell: Spell) {
        self.spells.insert(self.cast, (spell.direction as usize, spell.distance as usize));
        self.step();
    }

    fn line(&self) -> Option<Vec<i8>> {
        Some(reference::close_up(&self.board).into_iter().map(|marble| marble as i8).collect())
    }
}
