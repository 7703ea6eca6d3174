//! Derives the sharp set: a greedy cover of goals by generated and shrunk cases.

use std::collections::HashSet;

use shark_core::Input;

use crate::cases::sharp::{CHEAP, MOST_CASES};
use crate::cases::shrink::shrink_within;
use crate::cases::{Dice, Limits, seeded};
use crate::fault::{Model, Outcome};
use crate::game::Game;
use crate::oracle::campaign::map_all;
use crate::oracle::tally::Tally;

const POOL: u64 = 12_000;
/// How many costly cases are scored in full, of each N and of each family at the largest N.
const COSTLY_OF_A_KIND: usize = 5;

/// A case with all that it shows.
struct Scored<G: Game> {
    input: G::Input,
    generated: bool,
    tally: Tally,
    right: Outcome,
    /// By each single-fault model.
    outcomes: Vec<Outcome>,
}

impl<G: Game> Scored<G> {
    fn catches(&self, model: usize) -> bool {
        self.outcomes[model] != self.right
    }

    fn meets(&self, goal: Goal) -> bool {
        match goal {
            Goal::Catch { model, up_to_size } => {
                self.catches(model) && self.input.size() <= up_to_size
            }
            Goal::CatchAtLargest(model) => {
                self.catches(model) && self.input.size() == *G::JUDGE_SIZES.end()
            }
            Goal::TellApart(a, b) => self.outcomes[a] != self.outcomes[b],
            Goal::Event(event) => self.tally.events[event] > 0,
            Goal::Peak { peak, value } => self.tally.peaks[peak] >= value,
            Goal::Size(size) => self.generated && self.input.size() == size,
        }
    }
}

#[derive(Clone, Copy)]
enum Goal {
    Catch {
        model: usize,
        up_to_size: usize,
    },
    /// For faults that only the largest arrays bring out.
    CatchAtLargest(usize),
    TellApart(usize, usize),
    Event(usize),
    Peak {
        peak: usize,
        value: usize,
    },
    Size(usize),
}

/// The sharp set, small cases first. It depends on nothing but the source code.
pub fn derive<G: Game>() -> Vec<G::Input> {
    let models = Model::<G>::singles();
    let mut unchosen = candidates(&models);
    let mut chosen: Vec<Scored<G>> = Vec::new();

    // Small cases go for the faults first, or the large ones would leave them nothing to do.
    let mut goals = fault_goals(&models, &unchosen);
    while !goals.is_empty() {
        let worth = |case: &Scored<G>| {
            let met = goals.iter().filter(|&&(goal, _)| case.meets(goal));
            let weight = |(goal, _): &(Goal, usize)| {
                if matches!(goal, Goal::TellApart(..)) { 1 } else { 30 }
            };
            met.map(weight).sum::<usize>() as f64 / (G::work(&case.input) as f64 + 50.0).sqrt()
        };
        let Some(case) = take_best(&mut unchosen, worth) else { break };
        goals.retain_mut(|(goal, needed)| {
            *needed -= usize::from(case.meets(*goal));
            *needed > 0
        });
        chosen.push(case);
    }

    // The rest is for faults that nobody has listed: cases that catch what few others catch.
    let highest =
        Tally::sum::<G>(unchosen.iter().chain(&chosen).map(|case| case.tally.clone())).peaks;
    let peaks = highest.into_iter().enumerate().map(|(peak, value)| Goal::Peak { peak, value });
    let at_largest = (0..models.len()).map(Goal::CatchAtLargest);
    for goal in peaks.chain(at_largest).chain(G::judge_sizes().map(Goal::Size)) {
        if !chosen.iter().any(|case| case.meets(goal)) {
            add_rarest(&mut chosen, &mut unchosen, |case| case.meets(goal));
        }
    }
    for _ in chosen.len()..MOST_CASES {
        add_rarest(&mut chosen, &mut unchosen, |case| {
            case.generated && G::work(&case.input) <= CHEAP
        });
    }

    let mut inputs: Vec<G::Input> = chosen.into_iter().map(|case| case.input).collect();
    inputs.sort_by_key(G::weight);
    inputs
}

fn add_rarest<G: Game>(
    chosen: &mut Vec<Scored<G>>,
    unchosen: &mut Vec<Scored<G>>,
    suits: impl Fn(&Scored<G>) -> bool,
) {
    let catches = |model| chosen.iter().filter(|case| case.catches(model)).count() as f64;
    let rarity: Vec<f64> =
        (0..chosen[0].outcomes.len()).map(|model| (1.0 + catches(model)).powi(2).recip()).collect();
    let worth = |case: &Scored<G>| {
        let caught = rarity.iter().enumerate().filter(|&(model, _)| case.catches(model));
        if suits(case) { caught.fold(1.0, |sum, (_, rarity)| sum + rarity) } else { 0.0 }
    };
    chosen.extend(take_best(unchosen, worth));
}

/// Removes the first case of the greatest worth, if any is worth something.
fn take_best<G: Game>(
    cases: &mut Vec<Scored<G>>,
    worth: impl Fn(&Scored<G>) -> f64,
) -> Option<Scored<G>> {
    let best = cases.iter().map(worth).enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, worth)| worth > 0.0).map(|(index, _)| cases.remove(index))
}

/// Each goal with the number of cases that must meet it.
fn fault_goals<G: Game>(models: &[Model<G>], cases: &[Scored<G>]) -> Vec<(Goal, usize)> {
    let mut goals: Vec<(Goal, usize)> =
        (0..G::EVENTS.len()).map(|event| (Goal::Event(event), 1)).collect();
    for model in 0..models.len() {
        let least =
            cases.iter().filter(|case| case.catches(model)).map(|case| case.input.size()).min();
        goals.extend(least.map(|up_to_size| (Goal::Catch { model, up_to_size }, 1)));
        goals.push((Goal::Catch { model, up_to_size: usize::MAX }, 2));
        let others = (0..model).filter(|&other| models[other].names() != models[model].names());
        goals.extend(others.map(|other| (Goal::TellApart(model, other), 1)));
    }
    goals
}

fn candidates<G: Game>(models: &[Model<G>]) -> Vec<Scored<G>> {
    let right = Model::<G>::right();
    let mut pool = map_all(&(0..POOL).collect::<Vec<_>>(), |&index| {
        let input = seeded::<G>(0, index, Limits::Judge);
        (Tally::of::<G>(&input), right.outcome(&input), input)
    });

    let mut generated: Vec<G::Input> = Vec::new();
    for size in G::judge_sizes() {
        let of_size = || pool.iter().map(|(.., input)| input).filter(|input| input.size() == size);
        generated.extend(of_size().filter(|input| G::work(input) <= CHEAP).take(600).cloned());
        generated.extend(
            of_size().filter(|input| G::work(input) > CHEAP).take(COSTLY_OF_A_KIND).cloned(),
        );
    }
    for (seed, family) in (1..).zip(G::FAMILIES) {
        let largest =
            |index| (family.build)(&mut Dice::seeded(seed, index as u64), *G::JUDGE_SIZES.end());
        generated.extend((0..COSTLY_OF_A_KIND).map(largest));
    }
    for peak in 0..G::PEAKS.len() {
        generated.extend(
            pool.iter()
                .max_by_key(|(tally, ..)| tally.peaks[peak])
                .map(|(.., input)| input.clone()),
        );
    }

    pool.sort_by_cached_key(|(.., input)| (input.size(), G::work(input)));
    let shrunk_catches = map_all(models, |model| {
        let caught = pool.iter().filter(|(_, expected, input)| model.outcome(input) != *expected);
        let fails = |input: &G::Input| model.outcome(input) != right.outcome(input);
        // Shrinking a large case is slow and gains little.
        let few = caught.enumerate().take_while(|(count, (.., input))| {
            *count < if G::work(input) <= CHEAP { 24 } else { 3 }
        });
        few.map(|(_, (.., input))| shrunk::<G>(input, fails)).collect::<Vec<_>>()
    });
    let shrunk_events = map_all(&(0..G::EVENTS.len()).collect::<Vec<_>>(), |&event| {
        let (.., first) = pool.iter().find(|(tally, ..)| tally.events[event] > 0)?;
        Some(shrunk::<G>(first, |input| Tally::of::<G>(input).events[event] > 0))
    });

    let shrunk = shrunk_catches.into_iter().flatten().chain(shrunk_events.into_iter().flatten());
    let mut all: Vec<(G::Input, bool)> = shrunk.map(|input| (input, false)).collect();
    all.extend(generated.into_iter().map(|input| (input, true)));
    all.sort_by_cached_key(|(input, generated)| (G::weight(input), !generated));
    let mut seen = HashSet::new();
    all.retain(|(input, _)| seen.insert(input.clone()));
    map_all(&all, |(input, generated)| Scored {
        input: input.clone(),
        generated: *generated,
        tally: Tally::of::<G>(input),
        right: right.outcome(input),
        outcomes: models.iter().map(|model| model.outcome(input)).collect(),
    })
}

fn shrunk<G: Game>(input: &G::Input, fails: impl Fn(&G::Input) -> bool) -> G::Input {
    shrink_within::<G>(10_000_000, input.clone(), &[], fails)
}
