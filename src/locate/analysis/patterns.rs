//! What the times that a mistake shows have in common, where no known rule gives them.

use shark_harness::game::{STAGES, WrongBoard};
use shark_harness::lang::{Text, holding, text};

use super::judge::{Aligned, Execution};
use super::rounds::{Game, PassId};
use crate::chance::FEWEST_FAILURES;
use crate::locate::Pattern;

/// The share of the wrong boards that a pattern holds for. The others may come of a second mistake, or of an earlier wrong board.
const MOST: f64 = 0.75;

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
        let Game { case, layout, .. } = self.game(pass);
        case.problem().clauses(&WrongBoard::new(layout, boards.each_ref().map(|it| &**it)))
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
