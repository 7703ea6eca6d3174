//! What can be said of a wrong board in any game.

use super::frame::Layout;
use crate::lang::{Text, holding, text};

/// What a program has made of a board. The three have one length.
pub struct WrongBoard<'a> {
    /// Its game's.
    pub layout: &'a Layout,
    /// The cells before the step.
    pub before: Vec<i32>,
    /// After it, by the rules.
    pub right: Vec<i32>,
    /// And in the program.
    pub theirs: Vec<i32>,
}

impl<'a> WrongBoard<'a> {
    /// From the cells before a step, the right ones and the program's.
    pub fn new(layout: &'a Layout, boards: [&[i32]; 3]) -> WrongBoard<'a> {
        let length = boards.iter().map(|cells| cells.len()).fold(layout.capacity(), usize::max);
        let [before, right, theirs] =
            boards.map(|cells| (0..length).map(|place| layout.at(cells, place)).collect());
        WrongBoard { layout, before, right, theirs }
    }

    /// All that holds of it, the most telling first. `own` is what its game has to say.
    pub(crate) fn clauses(&self, own: Vec<Text>) -> Vec<Text> {
        let WrongBoard { layout, before, right, theirs } = self;
        let empty = layout.empty;
        let [mut right_things, mut their_things] = self.contents();
        right_things.sort_unstable();
        their_things.sort_unstable();
        let whole = holding([
            (theirs == before, text("the step leaves the board as it was", "격자를 그대로 둡니다")),
            (
                their_things.is_empty(),
                text("the step leaves the board empty", "격자를 전부 비웁니다"),
            ),
        ]);
        let in_part = holding([
            (
                self.all_wrong_cells(|cell| theirs[cell] == before[cell]),
                text(
                    "the step leaves some cells as they were, and gets the others right",
                    "바꿔야 할 칸 일부를 그대로 두고, 나머지는 맞습니다",
                ),
            ),
            (
                self.all_wrong_cells(|cell| right[cell] == before[cell]),
                text(
                    "the step does its work, but also changes cells that it should leave alone",
                    "할 일은 하지만 그대로 둘 칸까지 바꿉니다",
                ),
            ),
            (
                self.all_wrong_cells(|cell| theirs[cell] == empty),
                text(
                    "the step leaves some cells empty, and gets the others right",
                    "채워야 할 칸 일부를 비워 두고, 나머지는 맞습니다",
                ),
            ),
            (
                their_things.len() < right_things.len(),
                text("fewer cells are filled than by the rules", "채워진 칸이 규칙보다 적습니다"),
            ),
            (
                their_things.len() > right_things.len(),
                text("more cells are filled than by the rules", "채워진 칸이 규칙보다 많습니다"),
            ),
            (
                their_things == right_things,
                text("the right things lie in the wrong cells", "내용은 맞지만 놓인 칸이 틀립니다"),
            ),
            (
                self.all_wrong_cells(|cell| theirs[cell] != empty && right[cell] != empty),
                text(
                    "the right cells are filled, some with a wrong number",
                    "채워진 칸은 맞지만 번호가 틀린 칸이 있습니다",
                ),
            ),
        ]);
        [whole, own, in_part].concat()
    }

    /// What the right cells hold, and what the program's do, without the empty ones.
    pub(crate) fn contents(&self) -> [Vec<i32>; 2] {
        let filled = |cells: &Vec<i32>| {
            cells.iter().copied().filter(|&it| it != self.layout.empty).collect()
        };
        [&self.right, &self.theirs].map(filled)
    }

    pub(crate) fn all_wrong_cells(&self, test: impl Fn(usize) -> bool) -> bool {
        (0..self.right.len()).filter(|&cell| self.right[cell] != self.theirs[cell]).all(test)
    }
}
