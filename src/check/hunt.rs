//! The search for a first failure: which cases, in which order, on which builds.

use std::cmp::Reverse;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use shark_harness::Case;
use shark_harness::oracle::campaign::first_find;

use super::trial::{Care, Record, Trial};
use super::{Progress, Settings, Stage, Tried};
use crate::program::languages::Kind;
use crate::program::{BuildError, Ending, Executable, Program};

/// A program so slow that the default number of generated cases takes this much gets fewer.
const MOST_GENERATED_CPU: Duration = Duration::from_secs(30);

/// A failure, with the trial of the build that showed it.
type Found<'a> = Result<Option<(Trial<'a>, Record)>, BuildError>;

pub struct Hunt<'a> {
    program: &'a Program,
    settings: &'a Settings,
    care: Care,
    progress: Progress<'a>,
    log: Mutex<Log>,
}

#[derive(Default)]
struct Log {
    tried: Tried,
    cpu: Duration,
    /// What each large case cost.
    costs: Vec<(Duration, Case)>,
    slowest: Option<Record>,
    chatty: Option<Record>,
}

/// Ends the hunt at a find.
macro_rules! seek {
    ($found:expr) => {
        if let Some(found) = $found? {
            return Ok(Some(found));
        }
    };
}

impl<'a> Hunt<'a> {
    pub fn new(
        program: &'a Program,
        settings: &'a Settings,
        care: Care,
        progress: Progress<'a>,
    ) -> Self {
        Hunt { program, settings, care, progress, log: Mutex::default() }
    }

    pub fn tried(&self) -> Tried {
        self.log.lock().unwrap().tried
    }

    pub fn slowest(&self) -> Option<Record> {
        self.log.lock().unwrap().slowest.clone()
    }

    /// The smallest passing run whose output a judge would reject.
    pub fn chatty(&self) -> Option<Record> {
        self.log.lock().unwrap().chatty.clone()
    }

    /// `own` gets the run of each of the user's cases, if only those are wanted.
    pub fn run(&self, own: &mut Vec<Record>) -> Found<'a> {
        let (Settings { game, own: saved, .. }, judge) = (self.settings, self.program.judge());
        if self.settings.only_own {
            return self.each_of_own(own);
        }
        let (cheap, mut costly): (Vec<_>, Vec<_>) =
            game.sharp_set().iter().cloned().partition(Case::is_cheap);
        // The extremes are what a program fails on.
        costly.reverse();
        seek!(self.list(judge, self.care, saved, |tried| &mut tried.saved));
        seek!(self.list(judge, self.care, &cheap, |tried| &mut tried.sharp));
        self.program.prepare_exact();
        seek!(self.list(judge, self.care, &costly, |tried| &mut tried.sharp));
        if judge.can_serve() && !self.care.fresh {
            let sample =
                [self.heaviest(), cheap.iter().rev().step_by(20).cloned().collect()].concat();
            seek!(self.uncounted(judge, Care::FULL, &sample));
        }

        // A wrong answer matters more than what the other builds may show.
        let count = self.default_count();
        seek!(self.generated(count / 4, self.settings.time.map(|time| time / 4)));
        let fixed = [saved.clone(), cheap, costly].concat();
        seek!(self.second_opinion(&fixed, count / 20));
        if let Some(exact) = self.program.exact()? {
            seek!(self.uncounted(exact, self.care, &fixed));
        }
        self.generated(count, self.settings.time.map(|time| time * 3 / 4))
    }

    fn each_of_own(&self, records: &mut Vec<Record>) -> Found<'a> {
        let (judge, mut first) = (self.program.exact()?.unwrap_or(self.program.judge()), None);
        records.clear();
        for case in &self.settings.own {
            let (trial, alone) = (self.trial(judge, self.care), std::slice::from_ref(case));
            let mut record = trial.confirm(case)?;
            if record.run.ending.is_runaway() {
                record = trial.confirm_runaway(case)?;
            }
            self.log.lock().unwrap().tried.saved += 1;
            let found = match self.accepts(&trial, &record) {
                true => self.second_opinion(alone, 0)?,
                false => Some((trial, record.clone())),
            };
            records.push(found.as_ref().map_or(record, |(_, find)| find.clone()));
            first = first.or(found);
        }
        Ok(first)
    }

    /// The sanitized build, or the other interpreter, on cases that have passed.
    fn second_opinion(&self, fixed: &[Case], generated: usize) -> Found<'a> {
        let Some(second) = self.program.second() else { return Ok(None) };
        let mut cases = fixed.to_vec();
        if !second.is_sanitized() && !self.settings.only_own {
            // CPython is slow, and large boards show no more than how deep it lets a program recurse.
            let largest = self.settings.game.judge_sizes().pop();
            let mut large: Vec<Case> =
                cases.extract_if(self.settings.own.len().., |it| !it.is_cheap()).collect();
            large.retain(|case| Some(case.size()) == largest && case.work() < 100_000);
            cases.extend(large.into_iter().step_by(2).take(4));
        }
        let generated =
            (0..generated.min(self.tried().generated)).map(|index| self.generate(index));
        cases.extend(generated.filter(Case::is_cheap));
        self.list(second, self.care, &cases, |tried| &mut tried.again)
    }

    /// The cases that took longest, and those that plain code takes longest on.
    fn heaviest(&self) -> Vec<Case> {
        let mut costs = self.log.lock().unwrap().costs.clone();
        costs.sort_by_key(|(_, case)| Reverse(case.work()));
        costs.get_mut(1..).unwrap_or_default().sort_by_key(|&(cpu, _)| Reverse(cpu));
        let is_near_limit = |cpu: Duration| cpu > self.settings.time_limit / 4;
        let heavy = (0..).zip(costs).filter(|&(rank, (cpu, _))| rank < 3 || is_near_limit(cpu));
        heavy.map(|(_, (_, case))| case).collect()
    }

    /// About what a typical program gets through in two seconds.
    fn default_count(&self) -> usize {
        let judge = self.program.judge();
        match judge.source().map(|source| source.language.kind) {
            Some(Kind::C | Kind::Cpp | Kind::Rust) => 8000,
            Some(Kind::Python) if judge.can_serve() => 800,
            _ if judge.can_serve() => 1500,
            _ => 2000,
        }
    }

    /// An interpreter spends on one large board what it does on fifty small ones.
    fn generate(&self, index: usize) -> Case {
        let (Settings { game, seed, .. }, judge) = (self.settings, self.program.judge());
        let is_script =
            judge.source().is_some_and(|it| !it.language.toolchains[0].serve.is_empty());
        match index % if is_script { 32 } else { 3 } {
            0 => game.seeded(*seed, index as u64),
            _ => game.seeded_small(*seed, index as u64),
        }
    }

    /// Goes on with the generated cases, for a time or else up to a count.
    fn generated(&self, count: usize, time: Option<Duration>) -> Found<'a> {
        let (started, cpu) = (Instant::now(), || self.log.lock().unwrap().cpu);
        let most_cpu = cpu() + MOST_GENERATED_CPU / 2;
        let goes_on = |index| {
            time.map_or_else(|| index < count && cpu() < most_cpu, |time| started.elapsed() < time)
        };
        let first = self.tried().generated;
        let case = |index| goes_on(first + index).then(|| self.generate(first + index));
        self.until_find(
            self.trial(self.program.judge(), self.care),
            case,
            Some(|tried| &mut tried.generated),
        )
    }

    fn list(
        &self,
        executable: &'a Executable,
        care: Care,
        cases: &[Case],
        counter: Counter,
    ) -> Found<'a> {
        self.until_find(
            self.trial(executable, care),
            |index| cases.get(index).cloned(),
            Some(counter),
        )
    }

    fn uncounted(&self, executable: &'a Executable, care: Care, cases: &[Case]) -> Found<'a> {
        self.until_find(self.trial(executable, care), |index| cases.get(index).cloned(), None)
    }

    fn trial(&self, executable: &'a Executable, care: Care) -> Trial<'a> {
        Trial::new(executable, care, self.settings.time_limit)
    }

    /// Runs case 0, 1 and so on, side by side, until one fails or there are no more.
    fn until_find(
        &self,
        trial: Trial<'a>,
        case: impl Fn(usize) -> Option<Case> + Sync,
        counter: Option<Counter>,
    ) -> Found<'a> {
        let before = counter.map_or(0, |counter| *counter(&mut self.log.lock().unwrap().tried));
        let count = |done: usize| {
            let tried = &mut self.log.lock().unwrap().tried;
            counter.iter().for_each(|counter| *counter(tried) = before + done);
            (self.progress)(Stage::Hunting { cases: tried.saved + tried.sharp + tried.generated });
        };
        let test = |(): &mut (), index| match case(index).map(|case| trial.judge(&case)) {
            Some(Ok(record)) if self.accepts(&trial, &record) => {
                count(index + 1);
                None
            }
            end => Some((index, end)),
        };
        let mut next = 0;
        loop {
            let (index, end) =
                first_find(self.settings.jobs, next.., || (), test).0.expect("the cases end");
            count(index + usize::from(matches!(end, Some(Ok(_)))));
            let Some(find) = end.transpose()? else { return Ok(None) };
            // A limit only counts when it is passed again, with nothing else running.
            let had_whole_limit = trial.care.patient || !find.input.is_cheap();
            if !(find.run.ending.is_runaway() && had_whole_limit) {
                return Ok(Some((trial, find)));
            }
            let alone = trial.confirm_runaway(&find.input)?;
            if !self.accepts(&self.trial(trial.executable, Care::FULL), &alone) {
                return Ok(Some((trial, alone)));
            }
            next = index + 1;
        }
    }

    /// Whether a run is no find. If so, what it shows is kept.
    fn accepts(&self, trial: &Trial, record: &Record) -> bool {
        let (Record { input, run, .. }, executable) = (record, trial.executable);
        if self.program.is_second(executable) {
            // These builds are slower and larger than the one that is judged.
            let is_too_much = run.ending.is_runaway() && !input.is_cheap();
            return record.passes()
                || is_too_much
                || executable.is_sanitized() && run.ending == Ending::MemoryLimit;
        } else if !record.passes() {
            return false;
        }
        let log = &mut *self.log.lock().unwrap();
        log.cpu += run.cpu;
        if !input.is_cheap() && log.tried.generated == 0 {
            log.costs.push((run.cpu, input.clone()));
        }
        let is_fresh = trial.care.fresh || !executable.can_serve();
        if is_fresh && log.slowest.as_ref().is_none_or(|slowest| slowest.run.cpu < run.cpu) {
            log.slowest = Some(record.clone());
        }
        // A game in which something happens runs more of the prints.
        let order = |record: &Record| (record.expected == 0, record.input.weight());
        if (run.has_debug_text() || self.program.is_counted())
            && log.chatty.as_ref().is_none_or(|chatty| order(record) < order(chatty))
        {
            log.chatty = Some(record.clone());
        }
        true
    }
}

type Counter = fn(&mut Tried) -> &mut usize;
