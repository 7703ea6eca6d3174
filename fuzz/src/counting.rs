//! Counts what a game's cases reach.

use std::time::Duration;

use shark_harness::game::{Class, Course};
use shark_harness::oracle::{Call, Drawn, Handling};
use shark_harness::{Problem, Tally};
use shark_workers::{Census, Counts};

/// Events take a second naive game to count, so of the generated cases one in so many is.
const SAMPLE: u64 = 64;

fn zeros(names: impl IntoIterator<Item = impl ToString>) -> Counts {
    names.into_iter().map(|name| (name.to_string(), 0)).collect()
}

/// All that a campaign on the core must reach.
pub fn sought(problem: Problem) -> Census {
    let classes = || zeros(problem.classes().iter().map(describe));
    // Any bare game loads, steps and solves.
    let casts = problem.has_spells().then_some("cast");
    let calls = ["skip"].into_iter().chain(Handling::ALL.map(|it| it.1)).chain(casts);
    Census {
        events: zeros(problem.events().into_iter().map(|(name, _)| name)),
        peaks: zeros(problem.peaks()),
        sizes: zeros(sizes(problem).map(|size| format!("N={size}"))),
        calls: zeros(calls),
        classes: classes(),
        nanos: classes(),
        ..Census::default()
    }
}

/// The judge's, and the core's largest.
pub fn sizes(problem: Problem) -> impl Iterator<Item = usize> {
    let largest = problem.classes().iter().map(|class| *class.sizes.end()).max();
    problem.judge_sizes().into_iter().chain(largest)
}

fn describe(Class { sizes, course, .. }: &Class) -> String {
    let course = match course {
        Course::Whole => "every round checked".to_owned(),
        Course::Opening => "the first rounds".to_owned(),
        Course::Sampled(rounds) => format!("{rounds} checked"),
        Course::Long(rounds) => format!("up to 1000 rounds, {rounds} checked"),
    };
    format!("N={} to {}, {course}", sizes.start(), sizes.end())
}

/// Adds a case to what [`sought`] has made, given the [`sizes`].
pub fn count(
    census: &mut Census,
    sizes: &[usize],
    Drawn { trial, class, .. }: &Drawn,
    taken: Duration,
) {
    if let Some(class) = *class {
        census.classes[class].1 += 1;
        census.nanos[class].1 += taken.as_nanos() as u64;
    }
    for call in &trial.calls {
        if let Some(made) = census.calls.iter_mut().find(|(word, _)| Some(&**word) == call.word()) {
            made.1 += 1;
        }
        if let Some(place) = call.game().and_then(|game| sizes.binary_search(&game.size()).ok()) {
            census.sizes[place].1 += 1;
        }
        // Only of a bare game is every round known to have been compared.
        if let Call::Play(game) = call
            && (class.is_none() || census.cases.is_multiple_of(SAMPLE))
        {
            let Tally { events, peaks, .. } = Tally::of_case(game);
            census.events.iter_mut().zip(events).for_each(|(sum, count)| sum.1 += count as u64);
            census
                .peaks
                .iter_mut()
                .zip(peaks)
                .for_each(|(most, peak)| most.1 = most.1.max(peak as u64));
        }
    }
}
