//! Which events games reach, and how high their counts go.

use crate::game::{Game, Play, Rules};
use crate::lang::{Lang, Text, tr};
use crate::problem::{Case, Problem, with_game};

impl Problem {
    /// The name and the meaning of each event, in the order of [`Tally::events`].
    pub fn events(self) -> Vec<(&'static str, Text)> {
        with_game!(self, |_: G| G::EVENTS.iter().map(|event| (event.name, event.about)).collect())
    }

    /// The names of the peaks, in the order of [`Tally::peaks`].
    pub fn peaks(self) -> Vec<&'static str> {
        with_game!(self, |_: G| G::PEAKS.iter().map(|peak| peak.name).collect())
    }

    /// The place of an event among the [`events`](Self::events).
    ///
    /// # Errors
    /// A message that lists the known ones, each with its meaning.
    pub fn event(self, name: &str, lang: Lang) -> Result<usize, String> {
        let (events, game) = (self.events(), self.name());
        events.iter().position(|&(known, _)| known == name).ok_or_else(|| {
            let width = events.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
            let row = |(name, about): &(&str, Text)| {
                format!("\n  {name:width$}  {}", self.worded(about.get(lang)))
            };
            let (list, name): (String, _) = (events.iter().map(row).collect(), name.escape_debug());
            tr!(
                lang,
                "{game} has no event `{name}`; choose from:{list}",
                "{game}에는 `{name}` 이벤트가 없습니다. 다음 중에서 고르세요:{list}"
            )
        })
    }
}

impl Case {
    /// Whether its game reaches one of the [`events`](Problem::events).
    pub fn reaches(&self, event: usize) -> bool {
        with_game!(self.problem(), |variant: G| {
            let mut play = <G as Game>::Play::new(variant.rules, self.input::<G>(), &[]);
            std::iter::from_fn(|| play.round(&[])).any(|round| (G::EVENTS[event].test)(&round))
        })
    }
}

/// Counts over any number of games, in the order of [`Game::EVENTS`] and [`Game::PEAKS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How many games were counted.
    pub games: usize,
    /// How many of them reached each event.
    pub events: Vec<usize>,
    /// The highest value of each peak.
    pub peaks: Vec<usize>,
}

impl Tally {
    /// No games yet.
    pub fn new<G: Game>() -> Tally {
        Tally { games: 0, events: vec![0; G::EVENTS.len()], peaks: vec![0; G::PEAKS.len()] }
    }

    /// One game, played by the original problem's rules.
    pub fn of<G: Game>(input: &G::Input) -> Tally {
        Tally::under::<G>(Default::default(), input)
    }

    /// One case, played by its rules.
    pub fn of_case(case: &Case) -> Tally {
        with_game!(case.problem(), |variant: G| Tally::under::<G>(variant.rules, case.input::<G>()))
    }

    fn under<G: Game>(rules: Rules<G>, input: &G::Input) -> Tally {
        let mut tally = Tally { games: 1, ..Tally::new::<G>() };
        let mut play = G::Play::new(rules, input, &[]);
        while let Some(round) = play.round(&[]) {
            for (reached, event) in tally.events.iter_mut().zip(G::EVENTS) {
                *reached = usize::from(*reached > 0 || (event.test)(&round));
            }
            for (highest, peak) in tally.peaks.iter_mut().zip(G::PEAKS) {
                *highest = (peak.measure)(&round).max(*highest);
            }
        }
        tally
    }

    /// Whether any game reached an event.
    pub fn reached(&self, event: usize) -> bool {
        self.events[event] > 0
    }

    /// Adds the games of another tally.
    pub fn add(&mut self, other: &Tally) {
        self.games += other.games;
        self.events.iter_mut().zip(&other.events).for_each(|(sum, count)| *sum += count);
        self.peaks
            .iter_mut()
            .zip(&other.peaks)
            .for_each(|(highest, peak)| *highest = *peak.max(highest));
    }

    /// The sum of many.
    pub fn sum<G: Game>(tallies: impl IntoIterator<Item = Tally>) -> Tally {
        let mut sum = Tally::new::<G>();
        tallies.into_iter().for_each(|tally| sum.add(&tally));
        sum
    }
}
