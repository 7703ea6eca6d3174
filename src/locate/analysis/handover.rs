//! A step that loses or spoils its result as it hands it on makes the next look wrong. The two are then
//! shown as one.

use itertools::Itertools;

use super::judge::{Aligned, Execution, Held};
use super::lines::{Suspicion, code};
use super::steps::Step;
use crate::locate::outline::{Kind, Outline, SiteId};
use crate::locate::{Code, Location};

impl Aligned<'_> {
    /// The location of a step, or that of both if the step before it may be at fault.
    pub fn with_handover(&self, location: Location, step: &Step, all: &[Execution]) -> Location {
        let Some(earlier) = step_before(step.shown, all) else { return location };
        let stages = self.game(earlier.pass).case.problem().stages();
        let of_both = |location, stage: Option<usize>| Location {
            evidence: self.evidence(earlier.pass, earlier.before, step.shown.after),
            phase: stage.map(|it| stages[it]),
            model: None,
            quirks: Vec::new(),
            left_out: None,
            pattern: None,
            occasion: None,
            ..location
        };
        // The work of a function that gives nothing back is made up for, so the next step seems left out.
        if self.omitted_stage(&step.executions).is_some()
            && let Some(code) = idle_function(self.outline, earlier)
        {
            return Location { code, ..of_both(location, Some(earlier.before.stage)) };
        }
        let call = self.call_left_in(earlier, step.shown).filter(|_| !location.is_explained());
        let Some(call) = call else { return location };

        let both = joined(step, earlier, all);
        let both: Vec<&Execution> = both.iter().collect();
        let is_earlier = |&stage: &usize| stage < step.shown.before.stage;
        if let Some(lost) = self.omitted_stage(&both).filter(is_earlier) {
            let mut location =
                Location { left_out: Some(stages[lost]), ..of_both(location, Some(lost)) };
            location.mark(self.outline, call, self.outline[call].lines[0]);
            location
        } else if self.likeliest_stage(&both).as_ref().is_none_or(is_earlier) {
            of_both(location, None)
        } else {
            location
        }
    }

    /// The call of a function that has made the board between two steps in a variable of its own, if the later
    /// step goes on outside it. That variable may be right, and still not reach the caller.
    fn call_left_in(&self, earlier: &Execution, later: &Execution) -> Option<SiteId> {
        let (outline, log, after) = (self.outline, &self.game(later.pass).log, later.after?);
        let &[.., call, site] = &log[later.before.time].path[..] else { return None };
        let is_inside = |it: &SiteId| outline[*it].function == outline[site].function;
        let name = |held: Held| self.boundaries[held.boundary].reading.facet.name();
        let has_worked =
            earlier.ran.iter().any(|it| is_inside(it) && outline[*it].kind == Kind::Loop);
        let is_left = !log[after.time].path.iter().any(is_inside);
        let is_local = outline[site]
            .function
            .is_some_and(|it| outline[it].locals.iter().any(|it| it == name(later.before)));
        (has_worked && is_left && (is_local || name(later.before) != name(after))).then_some(call)
    }
}

fn step_before<'e>(own: &Execution, all: &'e [Execution]) -> Option<&'e Execution> {
    all.iter().find(|it| it.pass == own.pass && it.stages().end == own.before.stage)
}

/// A step's executions, each begun where the step before it begins.
fn joined(step: &Step, earlier: &Execution, all: &[Execution]) -> Vec<Execution> {
    let joined = |&own: &&Execution| {
        let before = step_before(own, all)?.before;
        (before.stage == earlier.before.stage).then(|| Execution { before, ..own.clone() })
    };
    step.executions.iter().filter_map(joined).collect()
}

/// The code of a function in a step that gives nothing back: it only sets its own variables.
fn idle_function(outline: &Outline, step: &Execution) -> Option<Code> {
    let mut functions = step.ran.iter().filter_map(|&site| outline[site].function).dedup();
    functions.find_map(|function| {
        let body = || outline.body(function);
        let last = body().filter(|&site| !outline[site].writes.is_empty()).last()?;
        let is_idle = outline.keeps_to_itself(function)
            && body().all(|site| outline[site].kind != Kind::Return);
        let suspicion = Suspicion { first: vec![last], ..Suspicion::default() };
        is_idle.then(|| code(outline, &suspicion.with(body(), 1.0)))
    })
}
