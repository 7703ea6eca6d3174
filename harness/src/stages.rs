//! The stages of a round, for any game: by the rules, with named faults, or in any variation.

use crate::game::{
    Contrast, Game, Halt, Phase, Play, Quirk, STAGES, Staged, Table, Within, WrongBoard,
};
use crate::lang::{Lang, Text, holding};
use crate::model::{Faulty, Model};
use crate::problem::{Case, Problem, with_game};

/// One way to play one game.
pub trait Player {
    /// Plays a stage on any cells.
    fn stage(&self, stage: usize, within: Within, cells: &[i32]) -> Staged;
    /// How a round stops the program, if it does.
    fn halt(&self, within: Within) -> Option<Halt>;
    /// The occasions and the events of a round, as clauses.
    fn occasions(&self, within: Within) -> Vec<Text>;
    /// What it does otherwise than the rules.
    fn quirks(&self) -> Vec<Quirk>;
}

pub(crate) struct Staging<G: Game>(pub Faulty<G::Play>);

impl<G: Game> Player for Staging<G> {
    fn stage(&self, stage: usize, within: Within, cells: &[i32]) -> Staged {
        self.0.play.stage(&self.0.swaps, stage, within, cells)
    }

    fn halt(&self, within: Within) -> Option<Halt> {
        let round = self.0.play.resumed(within).round(&self.0.swaps)?;
        self.0.forms.iter().find_map(|form| form.halt(&round))
    }

    fn occasions(&self, within: Within) -> Vec<Text> {
        let Some(round) = self.0.play.resumed(within).round(&self.0.swaps) else {
            return Vec::new();
        };
        let events = G::EVENTS.iter().map(|event| (event.about, event.test));
        let all = G::STAGES.occasions.iter().copied().chain(events);
        holding(all.map(|(clause, holds)| (holds(&round), clause)))
    }

    fn quirks(&self) -> Vec<Quirk> {
        self.0.swaps.iter().flat_map(G::STAGES.quirks).collect()
    }
}

impl Problem {
    /// The phase that each stage of a round ends with.
    pub fn stages(self) -> [Phase; STAGES] {
        with_game!(self, |_: G| G::STAGES.phases)
    }

    /// Whether a round that scores so much may only have miscounted what it chose.
    pub fn is_points_of_a_choice(self, points: i64) -> bool {
        with_game!(self, |_: G| (G::STAGES.is_points_of_a_choice)(points))
    }

    /// All that holds of a wrong board, the most telling first.
    pub fn clauses(self, board: &WrongBoard) -> Vec<Text> {
        board.clauses(with_game!(self, |_: G| (G::STAGES.clauses)(board)))
    }

    /// What a program's table for some N is, if this game has tables.
    pub fn table(self, size: usize, rows: &[Vec<i32>]) -> Option<Table> {
        with_game!(self, |_: G| G::STAGES.table.map(|judge| judge(size, rows)))
    }

    /// A text about the original problem, in this one's own words.
    pub fn worded(self, text: &str) -> String {
        self.layout(1).worded(text)
    }
}

impl Case {
    /// How many rounds the right game has.
    pub fn rounds(&self) -> usize {
        let mut playing = Model::right().start(self);
        std::iter::from_fn(|| (playing.step() == Ok(true)).then_some(())).count()
    }

    /// With so many rounds at most, if the input decides that.
    #[must_use]
    pub fn shortened(&self, rounds: usize) -> Case {
        with_game!(self.problem(), |_: G| {
            Case::new(self.problem(), (G::STAGES.shortened)(self.input::<G>(), rounds))
        })
    }

    /// If the first stage of this game is a choice: explains the wrong one that turned a board into
    /// another, or that ended the game on it.
    pub fn contrast(&self, lang: Lang, before: &[i32], after: Option<&[i32]>) -> Option<Contrast> {
        let contrast = with_game!(self.problem(), |variant: G| {
            G::STAGES.contrast?(variant.rules, lang, self.size(), before, after)
        })?;
        Some(Contrast { sentence: self.problem().worded(&contrast.sentence), ..contrast })
    }
}
