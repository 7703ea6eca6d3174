//! A step that loses or spoils its result as it hands it on makes the next look wrong. The two are then
//! shown as one.

use super::judge::{Aligned, Execution, Held};
use super::lines::{Suspicion, code};
use crate::locate::Location;
use crate::locate::outline::{FunctionId, Kind, Outline, SiteId};

impl Aligned<'_> {
    /// The location of a step, or that of both if the step before it may be at fault. `own` has the
    /// executions of the step, and `shown` is one of them.
    pub fn with_handover(
        &self,
        location: Location,
        (own, shown): (&[&Execution], &Execution),
        all: &[Execution],
    ) -> Location {
        let Some(earlier) = step_before(shown, all) else { return location };
        let stages = self.game(shown.pass).case.problem().stages();
        let of_both = |location| Location {
            evidence: self.evidence(shown.pass, earlier.before, shown.after),
            phase: None,
            model: None,
            quirks: Vec::new(),
            left_out: None,
            pattern: None,
            occasion: None,
            ..location
        };

        // The work of a function that gives nothing back is made up for, so the next step seems left out.
        let mut functions = earlier.ran.iter().filter_map(|&site| self.outline[site].function);
        if self.omitted_stage(own).is_some()
            && let Some(idle) = functions.find(|&function| is_idle(self.outline, function))
        {
            let body = || self.outline.body(idle);
            let last = body().filter(|&site| !self.outline[site].writes.is_empty()).last();
            let suspicion = Suspicion { first: last.into_iter().collect(), ..Suspicion::default() };
            let code = code(self.outline, &suspicion.with(body(), 1.0));
            return Location {
                code,
                phase: Some(stages[earlier.before.stage]),
                ..of_both(location)
            };
        }

        let Some(call) = self.call_left_in(earlier, shown).filter(|_| !location.is_explained())
        else {
            return location;
        };
        let joined = |&it: &&Execution| {
            Some(Execution { before: step_before(it, all)?.before, ..it.clone() })
        };
        let both: Vec<Execution> = own.iter().filter_map(joined).collect();
        let both: Vec<&Execution> =
            both.iter().filter(|it| it.before.stage == earlier.before.stage).collect();
        if let Some(lost) = self.omitted_stage(&both).filter(|&it| it < shown.before.stage) {
            let mut location = Location {
                phase: Some(stages[lost]),
                left_out: Some(stages[lost]),
                ..of_both(location)
            };
            location.mark(self.outline, call, self.outline[call].lines[0]);
            return location;
        }
        let is_own = self.likeliest_stage(&both).is_some_and(|it| it >= shown.before.stage);
        if is_own { location } else { of_both(location) }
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

/// Whether a function gives nothing back: it only sets its own variables.
fn is_idle(outline: &Outline, function: FunctionId) -> bool {
    let sites = || outline.body(function).map(|site| &outline[site]);
    outline.keeps_to_itself(function)
        && sites().any(|it| !it.writes.is_empty())
        && sites().all(|it| it.kind != Kind::Return)
}
