//! What the times that a mistake shows have in common, where no known rule gives them.

use shark_harness::game::{Layout, STAGES};
use shark_harness::lang::{Text, holding, text};

use super::judge::{Aligned, Execution};
use super::rounds::PassId;
use crate::chance::FEWEST_FAILURES;
use crate::locate::Pattern;

/// The share of the wrong boards that a pattern holds for. The others may come of a second mistake, or of an earlier wrong board.
const MOST: f64 = 0.75;

/// One wrong board. The three have one length.
struct Wrong<'a> {
    layout: &'a Layout,
    before: Vec<i32>,
    right: Vec<i32>,
    theirs: Vec<i32>,
}

type Test = fn(&Wrong) -> bool;

/// The most telling come first.
const PATTERNS: [(Test, Text); 18] = [
    (
        |it| it.theirs == it.before,
        text("the step leaves the board as it was", "격자를 그대로 둡니다"),
    ),
    (
        |it| it.filled(&it.theirs).is_empty(),
        text("the step leaves the board empty", "격자를 전부 비웁니다"),
    ),
    (
        |it| it.layout.spiral && it.is_start_of(&it.theirs, &it.right),
        text("the line is right, but ends too soon", "앞부분은 맞지만 일찍 끝납니다"),
    ),
    (
        |it| it.layout.spiral && it.is_start_of(&it.right, &it.theirs),
        text(
            "the line is right, but goes on past its end",
            "앞부분은 맞지만 끝난 뒤에도 남는 것이 있습니다",
        ),
    ),
    (
        |it| it.differs_only(|[row, _]| row == 1),
        text("only the top row is wrong", "맨 윗줄만 틀립니다"),
    ),
    (
        |it| it.differs_only(|[row, _]| row == it.layout.size),
        text("only the bottom row is wrong", "맨 아랫줄만 틀립니다"),
    ),
    (
        |it| it.differs_only(|[_, column]| column == 1),
        text("only the first column is wrong", "첫 열만 틀립니다"),
    ),
    (
        |it| it.differs_only(|[_, column]| column == it.layout.size),
        text("only the last column is wrong", "마지막 열만 틀립니다"),
    ),
    (
        |it| it.layout.spiral && it.filled(&it.theirs) == it.filled(&it.right),
        text(
            "the marbles are in the right order, but with gaps in the wrong places",
            "구슬의 순서는 맞지만 빈칸의 위치가 틀립니다",
        ),
    ),
    (
        |it| it.wrong_cells().all(|cell| it.theirs[cell] == it.before[cell]),
        text(
            "the step leaves some cells as they were, and gets the others right",
            "바꿔야 할 칸 일부를 그대로 두고, 나머지는 맞습니다",
        ),
    ),
    (
        |it| it.wrong_cells().all(|cell| it.right[cell] == it.before[cell]),
        text(
            "the step does its work, but also changes cells that it should leave alone",
            "할 일은 하지만 그대로 둘 칸까지 바꿉니다",
        ),
    ),
    (
        |it| it.wrong_cells().all(|cell| it.theirs[cell] == it.layout.empty),
        text(
            "the step leaves some cells empty, and gets the others right",
            "채워야 할 칸 일부를 비워 두고, 나머지는 맞습니다",
        ),
    ),
    (
        |it| it.layout.spiral && is_among(&it.filled(&it.theirs), &it.filled(&it.right)),
        text(
            "the line is the right one, less some marbles",
            "맞는 결과에서 구슬 몇 개가 빠져 있습니다",
        ),
    ),
    (
        |it| it.layout.spiral && is_among(&it.filled(&it.right), &it.filled(&it.theirs)),
        text(
            "the line is the right one, with more marbles in it",
            "맞는 결과에 구슬 몇 개가 더 들어 있습니다",
        ),
    ),
    (
        |it| it.filled(&it.theirs).len() < it.filled(&it.right).len(),
        text("fewer cells are filled than by the rules", "채워진 칸이 규칙보다 적습니다"),
    ),
    (
        |it| it.filled(&it.theirs).len() > it.filled(&it.right).len(),
        text("more cells are filled than by the rules", "채워진 칸이 규칙보다 많습니다"),
    ),
    (
        |it| sorted(&it.theirs) == sorted(&it.right),
        text("the right things lie in the wrong cells", "내용은 맞지만 놓인 칸이 틀립니다"),
    ),
    (
        |it| {
            it.theirs
                .iter()
                .zip(&it.right)
                .all(|(theirs, right)| (*theirs == it.layout.empty) == (*right == it.layout.empty))
        },
        text(
            "the right cells are filled, some with a wrong number",
            "채워진 칸은 맞지만 번호가 틀린 칸이 있습니다",
        ),
    ),
];

impl Aligned<'_> {
    pub fn pattern(&self, executions: &[&Execution]) -> Option<Pattern> {
        let wrong = || executions.iter().filter(|it| it.is_wrong());
        let of_choices = wrong().map(|it| self.contrast(it).map_or(Vec::new(), |it| it.patterns));
        shared(of_choices).or_else(|| shared(wrong().map(|it| self.clauses_of_board(it))))
    }

    fn clauses_of_board(&self, execution: &Execution) -> Vec<Text> {
        let Execution { pass, before, after: Some(after), .. } = *execution else {
            return Vec::new();
        };
        let boards = [before.board, self.ruled(pass, before, after.stage).board, after.board]
            .map(|it| self.boards.cells(it));
        let layout = &self.game(pass).layout;
        let length = boards.iter().map(|cells| cells.len()).fold(layout.capacity(), usize::max);
        let [before, right, theirs] =
            boards.map(|cells| (0..length).map(|place| layout.at(&cells, place)).collect());
        let wrong = Wrong { layout, before, right, theirs };
        holding(PATTERNS.map(|(test, clause)| (test(&wrong), clause)))
    }

    /// Of the boards that the program last held in the passes where it halts.
    pub fn pattern_of_halts(&self, passes: &[PassId]) -> Option<Pattern> {
        shared(passes.iter().map(|&pass| {
            let Some(&last) = self.held(pass).last() else { return Vec::new() };
            let layout = &self.game(pass).layout;
            let is_empty = |board| self.boards.cells(board).iter().all(|&it| it == layout.empty);
            let next = self.ruled(pass, last, STAGES.min(last.stage + 1));
            holding([
                (
                    is_empty(last.board),
                    text("its last board was empty", "마지막 격자가 비어 있습니다"),
                ),
                (
                    next.is_over,
                    text("the rules end the game there", "규칙으로는 게임이 끝난 때입니다"),
                ),
                (
                    is_empty(next.board),
                    text("the rules empty its last board", "규칙으로는 격자가 비게 되는 때입니다"),
                ),
            ])
        }))
    }
}

/// Of the program's points and the right ones, in the rounds where they differ.
pub fn pattern_of_points(wrong: impl Iterator<Item = (i64, i64)>) -> Option<Pattern> {
    shared(wrong.map(|(theirs, right)| {
        holding([
            (theirs == 0, text("it scored nothing", "점수를 얻지 않습니다")),
            (theirs == -right, text("it took the points away", "점수를 더하지 않고 뺍니다")),
            (theirs == 2 * right, text("it scored double", "점수를 두 배로 얻습니다")),
            (
                right == 0,
                text("it scored where the rules give nothing", "점수가 없는 때에 점수를 얻습니다"),
            ),
            (theirs < right, text("it scored too little", "점수를 규칙보다 적게 얻습니다")),
            (theirs > right, text("it scored too much", "점수를 규칙보다 많이 얻습니다")),
        ])
    }))
}

/// The narrowest clause that holds most times. Each time has a list of them, the most telling first.
fn shared(each_time: impl Iterator<Item = Vec<Text>>) -> Option<Pattern> {
    let all: Vec<Vec<Text>> = each_time.collect();
    let pattern = |&clause: &Text| Pattern {
        clause,
        times: all.iter().filter(|it| it.contains(&clause)).count(),
        out_of: all.len(),
    };
    let is_common =
        |it: &Pattern| it.times >= FEWEST_FAILURES && it.times as f64 >= MOST * it.out_of as f64;
    all.iter().filter_map(|own| own.iter().map(pattern).find(is_common)).min_by_key(|it| it.times)
}

impl Wrong<'_> {
    fn filled(&self, cells: &[i32]) -> Vec<i32> {
        cells.iter().copied().filter(|&cell| cell != self.layout.empty).collect()
    }

    fn wrong_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.right.len()).filter(|&cell| self.right[cell] != self.theirs[cell])
    }

    fn is_start_of(&self, part: &[i32], whole: &[i32]) -> bool {
        let end =
            part.iter().rposition(|&cell| cell != self.layout.empty).map_or(0, |last| last + 1);
        part[..end] == whole[..end]
    }

    /// Whether every cell that differs passes a test of its row and column.
    fn differs_only(&self, test: impl Fn([usize; 2]) -> bool) -> bool {
        !self.layout.spiral && self.wrong_cells().all(|cell| test(self.layout.position(cell)))
    }
}

fn sorted(cells: &[i32]) -> Vec<i32> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
}

/// Whether some items come in their order among others, with more between them.
fn is_among(some: &[i32], all: &[i32]) -> bool {
    let mut rest = all.iter();
    some.len() < all.len() && some.iter().all(|item| rest.any(|it| it == item))
}
