//! What a mistake's code never does, and where to look for that. What is missing has no line of its own.

use std::collections::BTreeSet;

use super::finding::Finding;
use super::judge::{Aligned, Execution};
use super::lines::{FAR, NEAR, Suspicion};
use super::rounds::repeated_by;
use crate::locate::Evidence;
use crate::locate::outline::{Feature, FunctionId, Kind, Never, Omission, Outline, Site, SiteId};

/// Adds what is never done with a variable that the finding's statements use. Right programs often have
/// something that is never read or called, so that counts only where work is lacking.
pub fn add_omission(outline: &Outline, Finding { location, lacks_work, .. }: &mut Finding) {
    let is_in_question = |line: &usize| {
        outline.site_at(*line).is_some_and(|it| location.code.suspects.shares.contains_key(&it))
    };
    let writes_board = |it: &Omission| {
        body(outline, it).any(|site| location.variable.as_ref().is_some_and(|it| site.writes(it)))
    };
    let tells = |omission: &&Omission| match omission.never {
        Never::Shared => {
            omission.lines.iter().any(is_in_question)
                && location.variable.as_ref() == Some(&omission.name)
        }
        Never::Copied | Never::Used | Never::Set | Never::Changed => {
            omission.lines.iter().any(is_in_question)
        }
        Never::Read => *lacks_work && omission.lines.iter().any(is_in_question),
        Never::Called => is_work(outline, omission) && (*lacks_work || writes_board(omission)),
        Never::Updated => false,
    };
    let of_text = outline.omissions.iter().filter(tells).min_by_key(|it| it.never);
    let Some(omission) = location.omission.take().or(of_text.cloned()) else { return };
    // A score that is never set is missed where the points are won.
    let near = omission.belongs_near.filter(|_| !matches!(location.evidence, Evidence::Answer));
    if let Some((line, site)) = near.and_then(|line| Some((line, outline.site_at(line)?))) {
        location.mark(outline, site, line);
    }
    if omission.never == Never::Called {
        // The call belongs among those of the other steps.
        let calls =
            location.code.suspects.shares.keys().filter(|&&it| !outline[it].calls.is_empty());
        let block =
            calls.map(|&it| beside(outline, it)).max_by_key(|block| calls_in(outline, block));
        location.code = location.code.listing(outline, block.unwrap_or_default());
    }
    location.omission = Some(omission);
}

/// Whether it is about a function that could play a step: one with a loop or a call, which prints nothing.
fn is_work(outline: &Outline, omission: &Omission) -> bool {
    omission.never == Never::Called
        && body(outline, omission).any(|it| it.kind == Kind::Loop || !it.calls.is_empty())
        && !body(outline, omission).any(|it| it.has(Feature::Output))
}

fn body<'o>(outline: &'o Outline, omission: &Omission) -> impl Iterator<Item = &'o Site> {
    let is_its = |it: FunctionId| outline[it].name.as_ref() == Some(&omission.name);
    outline.sites.iter().filter(move |site| site.function.is_some_and(is_its))
}

/// The statements of the block that one stands in.
fn beside(outline: &Outline, site: SiteId) -> Vec<SiteId> {
    let block = |it: SiteId| (outline[it].function, outline[it].parent);
    outline.ids().filter(|&other| block(other) == block(site)).collect()
}

fn calls_in(outline: &Outline, sites: &[SiteId]) -> usize {
    sites.iter().filter(|&&it| !outline[it].calls.is_empty()).count()
}

impl Aligned<'_> {
    /// What some statements read that was noted from the first board, and is never brought up to date.
    pub fn stale_note(&self, ran: &BTreeSet<SiteId>) -> Option<Omission> {
        let (outline, setup, in_rounds) = (self.outline, self.setup(), self.ran_in_rounds());
        let board = self.boundaries[0].reading.facet.name();
        let looks = |site: SiteId| outline[site].kind == Kind::Branch && outline[site].reads(board);
        let stale = |(reader, name): (SiteId, &String)| {
            // A function may change what it is handed.
            let may_set =
                |site: &Site| site.writes(name) || site.reads(name) && !site.calls.is_empty();
            let mut writers = outline.ids().filter(|&site| outline[site].writes(name));
            let noter = writers.find(|&it| outline.around(it).any(looks))?;
            let is_stale = name != board
                && setup.contains(&noter)
                && !in_rounds.iter().any(|&it| may_set(&outline[it]));
            is_stale.then(|| Omission {
                never: Never::Updated,
                name: name.clone(),
                lines: vec![outline[noter].lines[0]],
                belongs_near: Some(outline[reader].lines[0]),
            })
        };
        ran.iter()
            .flat_map(|&site| outline[site].reads.iter().map(move |name| (site, name)))
            .find_map(stale)
    }

    /// `usual` has the statements that ran in the step.
    pub fn suspicion_of_omission(
        &self,
        execution: &Execution,
        usual: Suspicion<'static>,
    ) -> Suspicion<'static> {
        let outline = self.outline;
        let lacks_call = outline.omissions.iter().any(|it| is_work(outline, it));
        // With a loop of its own the step is there, and only has no effect.
        let is_there = usual
            .sites
            .iter()
            .any(|(&site, &share)| share > FAR && outline[site].kind == Kind::Loop);
        if is_there && !lacks_call {
            return usual;
        }

        // The work belongs somewhere between the last change to the board and the next.
        let cuts = &self.boundaries[execution.before.boundary].held_at;
        let paths = cuts.iter().map(|cut| &self.rounds.cuts[cut.0].path);
        let in_loop = repeated_by(outline, self.rounds.the_loop);
        let between: Vec<SiteId> = paths
            .flat_map(|path| path.iter().copied().skip_while(|it| !in_loop.contains(it)))
            .collect();
        let among_calls =
            between.iter().copied().rev().max_by_key(|&it| calls_in(outline, &beside(outline, it)));
        let first: Vec<SiteId> = among_calls.filter(|_| lacks_call).into_iter().collect();
        Suspicion { first, ..Suspicion::default() }
            .with(between.into_iter(), if lacks_call { NEAR } else { 1.0 })
            .with(among_calls.into_iter().flat_map(|it| beside(outline, it)), NEAR)
            .with(execution.ran.iter().copied().chain([self.rounds.the_loop]), FAR)
    }
}
