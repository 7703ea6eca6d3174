//! The state after one phase, in a form that is the same for every game.

use std::rc::Rc;

use shark_reference::Board;

use crate::lang::{Lang, Text, tr};

/// What is compared after every round.
pub struct State<'a> {
    /// The board, in the reference's form.
    pub board: &'a Board,
    /// The score so far.
    pub score: u64,
}

/// How a faulty game ends without a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Halt {
    /// It crashes.
    Crash,
    /// It does not finish in time.
    Hang,
    /// It touches memory outside an array, which only a sanitizer sees.
    OutOfBounds,
}

/// How a game is drawn.
pub struct Drawing<Round> {
    /// The board of a given N.
    pub layout: fn(usize) -> Layout,
    /// The frames of a round, given the score before it and the state after it.
    pub frames: fn(Lang, &Layout, Round, u64, State) -> Frames<'static>,
}

/// Frames are made one at a time, since one round can have thousands of large ones.
pub type Frames<'a> = Box<dyn Iterator<Item = Frame> + 'a>;

/// Where the cells of a frame lie on the board, and what their values mean.
pub struct Layout {
    /// N.
    pub size: usize,
    /// For each cell in reading order, its place in [`Frame::cells`]. The shark has none.
    pub places: Vec<Option<usize>>,
    /// Whether the places form a line that is worth showing.
    pub spiral: bool,
    /// The value of an empty cell.
    pub empty: i32,
    /// The values that are not shown as numbers, with their symbols and names.
    pub symbols: &'static [(i32, char, Text)],
    /// The original problem's words, each with this game's.
    pub words: &'static [(&'static str, &'static str)],
}

impl Layout {
    /// A text about the original problem, in this game's own words.
    pub fn worded(&self, text: &str) -> String {
        self.words.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
    }

    /// How many cells can hold something.
    pub fn capacity(&self) -> usize {
        self.places.len() - usize::from(self.spiral)
    }

    /// A board in the order of [`Frame::cells`].
    pub fn cells(&self, board: &Board) -> Vec<i32> {
        let mut cells = vec![self.empty; self.capacity()];
        for (place, &value) in self.places.iter().zip(board.iter().flatten()) {
            if let Some(place) = *place {
                cells[place] = value;
            }
        }
        cells
    }

    /// The value at a place, which may lie past the last cell that holds something.
    pub fn at(&self, cells: &[i32], place: usize) -> i32 {
        cells.get(place).copied().unwrap_or(self.empty)
    }

    /// The rows of the board that holds `cells`.
    pub fn board(&self, cells: &[i32]) -> Board {
        let value = |place: &Option<usize>| place.map_or(self.empty, |place| self.at(cells, place));
        self.places.chunks(self.size).map(|row| row.iter().map(value).collect()).collect()
    }

    /// The row and column of a cell given in reading order, counted from 1.
    pub fn position(&self, cell: usize) -> [usize; 2] {
        [cell / self.size + 1, cell % self.size + 1]
    }
}

/// What a frame comes after. Its round and its phase identify a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the rules name the phases")]
pub enum Phase {
    Start,
    Strike,
    /// After the wave of this number, or 0 for the strike.
    CloseUp(usize),
    /// The wave of this number, or 0 for all of them.
    Explode(usize),
    Regroup,
    Choose,
    Remove,
    FirstGravity,
    Turn,
    SecondGravity,
    End,
    Halt(Halt),
}

impl Phase {
    /// Whether the cells that it changes are destroyed, not moved.
    pub fn destroys(self) -> bool {
        matches!(self, Phase::Strike | Phase::Explode(1..) | Phase::Remove)
    }

    /// Whether it moves cells, and few enough that marking them helps.
    pub fn moves(self) -> bool {
        use Phase::{CloseUp, FirstGravity, Regroup, SecondGravity};
        matches!(self, CloseUp(_) | Regroup | FirstGravity | SecondGravity)
    }

    /// Whether it only looks at the board.
    pub fn looks(self) -> bool {
        matches!(self, Phase::Choose | Phase::End | Phase::Halt(_))
    }

    /// Its name in JSON. A halt has the name of its verdict.
    pub fn key(self) -> &'static str {
        match self {
            Phase::Start => "start",
            Phase::Strike => "strike",
            Phase::CloseUp(_) => "close_up",
            Phase::Explode(_) => "explode",
            Phase::Regroup => "regroup",
            Phase::Choose => "choose",
            Phase::Remove => "remove",
            Phase::FirstGravity => "first_gravity",
            Phase::Turn => "turn",
            Phase::SecondGravity => "second_gravity",
            Phase::End => "end",
            Phase::Halt(Halt::Crash) => "runtime_error",
            Phase::Halt(Halt::Hang) => "time_limit",
            Phase::Halt(Halt::OutOfBounds) => "undefined_behavior",
        }
    }

    /// Its name for people.
    pub fn name(self, lang: Lang) -> String {
        match self {
            Phase::Start => tr!(lang, "Start", "시작"),
            Phase::Strike => tr!(lang, "strike", "얼음 파편"),
            Phase::CloseUp(_) => tr!(lang, "close up", "구슬 이동"),
            Phase::Explode(0) => tr!(lang, "explosions", "폭발"),
            Phase::Explode(wave) => tr!(lang, "wave {wave}", "{wave}차 폭발"),
            Phase::Regroup => tr!(lang, "regroup", "변화"),
            Phase::Choose => tr!(lang, "choose", "그룹 선택"),
            Phase::Remove => tr!(lang, "remove", "제거"),
            Phase::FirstGravity => tr!(lang, "gravity", "중력"),
            Phase::Turn => tr!(lang, "turn", "회전"),
            Phase::SecondGravity => tr!(lang, "gravity again", "회전 후 중력"),
            Phase::End => tr!(lang, "End", "끝"),
            Phase::Halt(Halt::Crash) => tr!(lang, "crash", "런타임 에러"),
            Phase::Halt(Halt::Hang) => tr!(lang, "time-out", "시간 초과"),
            Phase::Halt(Halt::OutOfBounds) => tr!(lang, "out of bounds", "범위 밖 접근"),
        }
    }
}

/// A group that could be removed. Its cells are given in reading order.
pub struct Group {
    /// Its colour.
    pub colour: i32,
    /// How many of its blocks are rainbows.
    pub rainbows: usize,
    /// Its anchor.
    pub anchor: usize,
    /// Sorted, so that the order of the search does not count as a difference.
    pub cells: Vec<usize>,
}

/// The state after one phase.
pub struct Frame {
    /// Counted from 1. The start is round 0, and the end comes in a round of its own.
    pub round: usize,
    /// What it comes after.
    pub phase: Phase,
    /// In the order of [`Layout::places`]. A faulty line may be longer than the board.
    pub cells: Rc<[i32]>,
    /// The cells before the phase. The replay fills it in.
    pub before: Rc<[i32]>,
    /// The score so far.
    pub score: u64,
    /// What happened.
    pub sentence: String,
    /// The winner, then the other candidates from the best down.
    pub groups: Vec<Group>,
}

impl Frame {
    /// A frame without groups.
    pub fn new(round: usize, phase: Phase, cells: &[i32], score: u64, sentence: String) -> Frame {
        let (cells, before) = (cells.into(), Rc::default());
        Frame { round, phase, cells, before, score, sentence, groups: Vec::new() }
    }

    /// The round and the phase.
    pub fn title(&self, lang: Lang, layout: &Layout) -> String {
        let (round, phase) = (self.round, layout.worded(&self.phase.name(lang)));
        match self.phase {
            Phase::Start | Phase::End => phase,
            _ => tr!(lang, "Round {round}: {phase}", "{round}라운드: {phase}"),
        }
    }

    /// Whether two games stand differently. Other candidates, or another anchor, do not count
    /// until they change the winner.
    pub fn differs(&self, other: &Frame) -> bool {
        let halted = |frame: &Frame| matches!(frame.phase, Phase::Halt(_));
        let [ours, theirs] = [self, other].map(|frame| frame.groups.first().map(|won| &won.cells));
        (self.score, halted(self), ours, &self.cells)
            != (other.score, halted(other), theirs, &other.cells)
    }
}

/// A number with its noun: `1 marble`, `2 marbles`, `구슬 2개`.
pub fn counted(lang: Lang, count: usize, noun: Text) -> String {
    let (noun, plural) = (noun.get(lang), if count == 1 { "" } else { "s" });
    tr!(lang, "{count} {noun}{plural}", "{noun} {count}개")
}
