//! What all the wrong boards of a step have in common, where no known rule gives them.

use shark_harness::game::{Contrast, Layout};
use shark_harness::lang::{Text, text};

use super::judge::{Aligned, Execution};

/// Fewer wrong boards share too much by chance.
const LEAST_BOARDS: usize = 4;

/// One wrong board. The three have one length.
struct Wrong<'a> {
    layout: &'a Layout,
    before: Vec<i32>,
    right: Vec<i32>,
    theirs: Vec<i32>,
}

type Test = fn(&Wrong) -> bool;

/// The most telling come first.
const PATTERNS: [(Test, Text); 11] = [
    (
        |it| it.theirs == it.before,
        text("the step leaves the board as it was", "격자를 그대로 둡니다"),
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
        |it| it.filled(&it.theirs) < it.filled(&it.right),
        text("fewer cells are filled than by the rules", "채워진 칸이 규칙보다 적습니다"),
    ),
    (
        |it| it.filled(&it.theirs) > it.filled(&it.right),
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
    /// With the number of boards that it holds for, which is all.
    pub fn pattern(&self, executions: &[&Execution]) -> Option<(Text, usize)> {
        self.pattern_of_choices(executions).or_else(|| self.pattern_of_boards(executions))
    }

    fn pattern_of_choices(&self, executions: &[&Execution]) -> Option<(Text, usize)> {
        let wrong = executions.iter().filter(|it| it.is_wrong());
        let all: Vec<Contrast> = wrong.map(|it| self.contrast(it)).collect::<Option<_>>()?;
        let is_common = |pattern: &&Text| all.iter().all(|it| it.patterns.contains(pattern));
        let common = all.first()?.patterns.iter().find(is_common)?;
        (all.len() >= LEAST_BOARDS).then_some((*common, all.len()))
    }

    fn pattern_of_boards(&self, executions: &[&Execution]) -> Option<(Text, usize)> {
        let wrong = |execution: &&Execution| {
            let (&Execution { pass, before, .. }, after) = (*execution, execution.after?);
            let boards = [before.board, self.ruled(pass, before, after.stage).board, after.board]
                .map(|it| self.boards.cells(it));
            let layout = &self.game(pass).layout;
            let length = boards.iter().map(|cells| cells.len()).fold(layout.capacity(), usize::max);
            let [before, right, theirs] =
                boards.map(|cells| (0..length).map(|place| layout.at(&cells, place)).collect());
            Some(Wrong { layout, before, right, theirs })
        };
        let all: Vec<Wrong> =
            executions.iter().filter(|it| it.is_wrong()).filter_map(wrong).collect();
        let (_, sentence) =
            PATTERNS.iter().find(|(test, _)| all.len() >= LEAST_BOARDS && all.iter().all(test))?;
        Some((*sentence, all.len()))
    }
}

impl Wrong<'_> {
    fn filled(&self, cells: &[i32]) -> usize {
        cells.iter().filter(|&&cell| cell != self.layout.empty).count()
    }

    fn is_start_of(&self, part: &[i32], whole: &[i32]) -> bool {
        let end =
            part.iter().rposition(|&cell| cell != self.layout.empty).map_or(0, |last| last + 1);
        part[..end] == whole[..end]
    }

    /// Whether every cell that differs passes a test of its row and column.
    fn differs_only(&self, test: impl Fn([usize; 2]) -> bool) -> bool {
        let mut differing =
            (0..self.right.len()).filter(|&cell| self.right[cell] != self.theirs[cell]);
        !self.layout.spiral && differing.all(|cell| test(self.layout.position(cell)))
    }
}

fn sorted(cells: &[i32]) -> Vec<i32> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
}
