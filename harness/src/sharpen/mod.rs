//! Derives the sharp set: a greedy cover of goals by generated and shrunk cases.

mod slips;
pub mod variations;

use std::collections::HashSet;

use crate::cases::shrink::shrink_within;
use crate::game::Dice;
use crate::model::{Model, Outcome};
use crate::problem::{Case, Problem};
use crate::tally::Tally;

/// How many small cases are taken as they were generated, beside those that meet a goal.
const FREE_CASES: usize = 30;
const POOL: u64 = 12_000;
/// How many costly cases are scored in full, of each N and of each family at the largest N.
const COSTLY_OF_A_KIND: usize = 5;

/// A case with all that it shows.
struct Scored {
    input: Case,
    generated: bool,
    tally: Tally,
    right: Outcome,
    /// By each single-fault model.
    outcomes: Vec<Outcome>,
}

impl Scored {
    fn catches(&self, model: usize) -> bool {
        self.outcomes[model] != self.right
    }

    fn meets(&self, goal: Goal) -> bool {
        match goal {
            Goal::Catch { model, up_to_size } => {
                self.catches(model) && self.input.size() <= up_to_size
            }
            Goal::CatchAtLargest(model) => {
                self.catches(model) && self.input.size() == largest_size(self.input.problem())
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
pub fn derive(problem: Problem) -> Vec<Case> {
    let models = Model::singles(problem);
    let mut unchosen = candidates(problem, &models);
    let mut chosen: Vec<Scored> = Vec::new();

    // Small cases go for the faults first, or the large ones would leave them nothing to do.
    let mut goals = fault_goals(&models, &unchosen);
    while !goals.is_empty() {
        let worth = |case: &Scored| {
            let met = goals.iter().filter(|&&(goal, _)| case.meets(goal));
            let weight = |(goal, _): &(Goal, usize)| {
                if matches!(goal, Goal::TellApart(..)) { 1 } else { 30 }
            };
            met.map(weight).sum::<usize>() as f64 / (case.input.work() as f64 + 50.0).sqrt()
        };
        let Some(case) = take_best(&mut unchosen, worth) else { break };
        goals.retain_mut(|(goal, needed)| {
            *needed -= usize::from(case.meets(*goal));
            *needed > 0
        });
        chosen.push(case);
    }

    // The rest is for faults that nobody has listed: cases that catch what few others catch.
    let mut highest = chosen[0].tally.clone();
    unchosen.iter().chain(&chosen).for_each(|case| highest.add(&case.tally));
    let peaks =
        highest.peaks.into_iter().enumerate().map(|(peak, value)| Goal::Peak { peak, value });
    let at_largest = (0..models.len()).map(Goal::CatchAtLargest);
    for goal in peaks.chain(at_largest).chain(problem.judge_sizes().into_iter().map(Goal::Size)) {
        if !chosen.iter().any(|case| case.meets(goal)) {
            // Every check pays for these, so a case must earn its rounds.
            let thrift = |case: &Scored| (case.input.work() as f64).sqrt().recip();
            add_rarest(&mut chosen, &mut unchosen, |case| {
                if case.meets(goal) { thrift(case) } else { 0.0 }
            });
        }
    }

    for _ in 0..FREE_CASES {
        add_rarest(&mut chosen, &mut unchosen, |case| {
            f64::from(case.generated && case.input.is_cheap())
        });
    }

    let mut inputs: Vec<Case> = chosen.into_iter().map(|case| case.input).collect();
    inputs.extend(variations::cover(problem, &inputs));
    inputs.extend(slips::cover(&inputs, &slip_pool(problem)));
    inputs.sort_by_key(Case::weight);
    inputs
}

/// Small boards, where boundaries are close together, and then boards of any size.
fn slip_pool(problem: Problem) -> Vec<(Case, Tally)> {
    let case = |index| {
        let case =
            if index < POOL { problem.seeded_small(1, index) } else { problem.seeded(1, index) };
        let tally = Tally::of_case(&case);
        (case, tally)
    };
    (0..POOL + POOL / 8).map(case).collect()
}

/// Adds the case that catches most of what few others catch, as weighed by how well it suits.
fn add_rarest(
    chosen: &mut Vec<Scored>,
    unchosen: &mut Vec<Scored>,
    suits: impl Fn(&Scored) -> f64,
) {
    let catches = |model| chosen.iter().filter(|case| case.catches(model)).count() as f64;
    let rarity: Vec<f64> =
        (0..chosen[0].outcomes.len()).map(|model| (1.0 + catches(model)).powi(2).recip()).collect();
    let worth = |case: &Scored| {
        let caught = rarity.iter().enumerate().filter(|&(model, _)| case.catches(model));
        suits(case) * caught.fold(1.0, |sum, (_, rarity)| sum + rarity)
    };
    chosen.extend(take_best(unchosen, worth));
}

/// Removes the first case of the greatest worth, if any is worth something.
fn take_best(cases: &mut Vec<Scored>, worth: impl Fn(&Scored) -> f64) -> Option<Scored> {
    let best = cases.iter().map(worth).enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, worth)| worth > 0.0).map(|(index, _)| cases.remove(index))
}

/// Each goal with the number of cases that must meet it.
fn fault_goals(models: &[Model], cases: &[Scored]) -> Vec<(Goal, usize)> {
    let mut goals: Vec<(Goal, usize)> =
        (0..cases[0].tally.events.len()).map(|event| (Goal::Event(event), 1)).collect();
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

fn candidates(problem: Problem, models: &[Model]) -> Vec<Scored> {
    let right = Model::right();
    let mut pool: Vec<_> = (0..POOL)
        .map(|index| {
            let input = problem.seeded(0, index);
            (Tally::of_case(&input), right.outcome(&input), input)
        })
        .collect();

    let mut generated: Vec<Case> = Vec::new();
    for size in problem.judge_sizes() {
        let of_size = || pool.iter().map(|(.., input)| input).filter(|input| input.size() == size);
        generated.extend(of_size().filter(|input| input.is_cheap()).take(600).cloned());
        generated
            .extend(of_size().filter(|input| !input.is_cheap()).take(COSTLY_OF_A_KIND).cloned());
    }
    for (seed, family) in (1..).zip(0..problem.families().len()) {
        let largest = |index| {
            problem.generate(
                &mut Dice::seeded(seed, index as u64),
                family,
                Some(largest_size(problem)),
            )
        };
        generated.extend((0..COSTLY_OF_A_KIND).map(largest));
    }
    for peak in 0..pool[0].0.peaks.len() {
        generated.extend(
            pool.iter()
                .max_by_key(|(tally, ..)| tally.peaks[peak])
                .map(|(.., input)| input.clone()),
        );
    }

    pool.sort_by_cached_key(|(.., input)| (input.size(), input.work()));
    let shrunk_catches = models.iter().flat_map(|model| {
        let caught = pool.iter().filter(|(_, expected, input)| model.outcome(input) != *expected);
        let fails = |input: &Case| model.outcome(input) != right.outcome(input);
        // Shrinking a large case is slow and gains little.
        let few = caught
            .enumerate()
            .take_while(|(count, (.., input))| *count < if input.is_cheap() { 24 } else { 3 });
        few.map(|(_, (.., input))| shrunk(input, fails)).collect::<Vec<_>>()
    });
    let shrunk_events = (0..pool[0].0.events.len()).filter_map(|event| {
        let (.., first) = pool.iter().find(|(tally, ..)| tally.events[event] > 0)?;
        Some(shrunk(first, |input| Tally::of_case(input).events[event] > 0))
    });

    let shrunk = shrunk_catches.chain(shrunk_events);
    let mut all: Vec<(Case, bool)> = shrunk.map(|input| (input, false)).collect();
    all.extend(generated.into_iter().map(|input| (input, true)));
    all.sort_by_cached_key(|(input, generated)| (input.weight(), !generated));
    let mut seen = HashSet::new();
    all.retain(|(input, _)| seen.insert(input.clone()));
    all.iter()
        .map(|(input, generated)| Scored {
            input: input.clone(),
            generated: *generated,
            tally: Tally::of_case(input),
            right: right.outcome(input),
            outcomes: models.iter().map(|model| model.outcome(input)).collect(),
        })
        .collect()
}

fn largest_size(problem: Problem) -> usize {
    problem.judge_sizes().pop().expect("a game has sizes")
}

fn shrunk(input: &Case, fails: impl Fn(&Case) -> bool) -> Case {
    shrink_within(10_000_000, input.clone(), &[], fails)
}
