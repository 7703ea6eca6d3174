//! What a campaign has reached.

use std::fmt;
use std::marker::PhantomData;
use std::time::Instant;

use shark_core::Input as _;

use super::{Difference, Lockstep, Trial};
use crate::game::{ALL_ROUNDS, Fuzzed, Game};
use crate::tally::Tally;

/// Events take a second naive game to count. Once all are reached, one trial in so many is counted.
const SAMPLE: usize = 64;

/// Counts of the trials that agreed. It displays as the summary of a campaign.
pub struct Census<G> {
    /// For each class and then for seeds: trials, and the nanoseconds that comparing them took.
    classes: Vec<[usize; 2]>,
    /// How many games of each N the reference followed to the end, and how many it did not.
    sizes: Vec<[usize; 2]>,
    tally: Tally,
    game: PhantomData<fn() -> G>,
}

impl<G: Game> Default for Census<G> {
    fn default() -> Self {
        let classes = vec![[0; 2]; G::Input::CLASSES.len() + 1];
        let sizes = vec![[0; 2]; G::MAX_SIZE + 1];
        Census { classes, sizes, tally: Tally::new::<G>(), game: PhantomData }
    }
}

impl<G: Game> Census<G> {
    /// Compares a trial, and counts it if it agrees.
    pub fn compare(&mut self, lockstep: &Lockstep<G>, trial: &Trial<G>) -> Option<Difference> {
        let started = Instant::now();
        if let Some(difference) = lockstep.compare(trial) {
            return Some(difference);
        }
        let is_followed = trial.followed == ALL_ROUNDS;
        let [trials, time] = &mut self.classes[trial.class.unwrap_or(G::Input::CLASSES.len())];
        (*trials, *time) = (*trials + 1, *time + started.elapsed().as_nanos() as usize);
        let is_early = *trials < 100 * SAMPLE && self.tally.events.contains(&0);
        let is_sampled =
            is_followed && trial.class.is_some() && (is_early || trials.is_multiple_of(SAMPLE));
        for game in &trial.games {
            self.sizes[game.size()][usize::from(!is_followed)] += 1;
            if is_sampled {
                self.tally.add(&Tally::of::<G>(game));
            }
        }
        None
    }

    /// How many trials agreed.
    pub fn trials(&self) -> usize {
        self.classes.iter().map(|[trials, _]| trials).sum()
    }

    /// How many of those the reference followed to the end.
    pub fn followed_trials(&self) -> usize {
        let partly = G::Input::CLASSES.iter().zip(&self.classes);
        let partly = partly.filter(|(class, _)| class.followed != ALL_ROUNDS);
        self.trials() - partly.map(|(_, [trials, _])| trials).sum::<usize>()
    }

    /// The events, the sizes of the judge, and the largest size, that no game has reached.
    pub fn missed(&self) -> Vec<String> {
        let events = G::EVENTS.iter().zip(&self.tally.events).filter(|(_, count)| **count == 0);
        let sizes = G::judge_sizes().chain([G::MAX_SIZE]).filter(|&n| self.sizes[n] == [0; 2]);
        let events = events.map(|(event, _)| event.name.to_owned());
        events.chain(sizes.map(|size| format!("N={size}"))).collect()
    }

    /// Its numbers as text, which is how a process hands them over.
    pub fn save(&self) -> String {
        let counts = self.classes.iter().chain(&self.sizes).flatten();
        self.tally.to_line() + "\n" + &counts.map(|count| format!("{count} ")).collect::<String>()
    }

    /// Adds what another has [saved](Self::save).
    pub fn add(&mut self, saved: &str) -> Option<()> {
        let (tally, counts) = saved.split_once('\n')?;
        self.tally.add(&Tally::from_line::<G>(tally)?);
        let sums = self.classes.iter_mut().chain(&mut self.sizes).flatten();
        for (sum, count) in sums.zip(counts.split_whitespace()) {
            *sum += count.parse::<usize>().ok()?;
        }
        Some(())
    }
}

impl<G: Game> fmt::Display for Census<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Census { classes, sizes, tally, .. } = self;
        writeln!(
            f,
            "{:36}{:>18}",
            format!("{} event", G::NAME),
            format!("of {} games", tally.games)
        )?;
        for (event, count) in G::EVENTS.iter().zip(&tally.events) {
            writeln!(f, "{:36}{count:18}", event.name)?;
        }
        for (peak, value) in G::PEAKS.iter().zip(&tally.peaks) {
            writeln!(f, "highest: {:27}{value:18}", peak.name)?;
        }

        writeln!(f, "\n{:12}{:24}{:>12}{:>6}", "N", "the reference follows", "cases", "time")?;
        let total = classes.iter().map(|[_, time]| time).sum::<usize>().max(1);
        for (class, [trials, time]) in G::Input::CLASSES.iter().zip(classes) {
            let (least, most) = class.sizes.clone().into_inner();
            let sizes = if least == most { most.to_string() } else { format!("{least} to {most}") };
            let followed = match class.followed {
                ALL_ROUNDS => "every round".to_owned(),
                rounds => format!("up to round {rounds}"),
            };
            writeln!(f, "{sizes:12}{followed:24}{trials:12}{:5}%", 100 * time / total)?;
        }

        let largest = *G::JUDGE_SIZES.end();
        writeln!(f, "\nThe reference played {} whole games of N={largest}.", sizes[largest][0])?;
        match &self.missed()[..] {
            [] => write!(f, "Reached every event, every N of the judge, and N={}.", G::MAX_SIZE),
            missed => write!(f, "Not reached: {}.", missed.join(", ")),
        }
    }
}
