//! Says how the round was divided, for `--debug-watching`.

use itertools::Itertools;

use super::align::Boundary;
use super::judge::{Aligned, Execution};
use crate::locate::outline::SiteId;

impl Aligned<'_> {
    pub fn reasons(&self, executions: &[Execution]) -> Vec<String> {
        let line = |site: &SiteId| self.outline[*site].lines[0];
        let of_boundary =
            |(index, Boundary { stage, reading, cut, gain, .. }): (usize, &Boundary)| {
                let path = cut.map(|cut| self.rounds.cuts[cut.0].path.iter().map(line).join(", "));
                let place = path
                    .map_or("at the next pass".to_owned(), |it| format!("before the lines [{it}]"));
                let own =
                    executions.iter().filter(|it| it.after.is_some_and(|it| it.boundary == index));
                let verdicts = own.map(|it| it.verdict).sorted().dedup_with_count();
                let verdicts =
                    verdicts.map(|(count, verdict)| format!("; {count} {verdict:?}")).join("");
                format!(
                    "{stage} stages are done {place}, in {reading:?}: it gains {gain}{verdicts}"
                )
            };
        let (passes, cuts) = (self.rounds.passes.len(), self.rounds.cuts.len());
        let line = line(&self.rounds.the_loop);
        let of_loop = format!("the loop on line {line} makes {passes} passes, with {cuts} cuts");
        [of_loop].into_iter().chain(self.boundaries.iter().enumerate().map(of_boundary)).collect()
    }
}
