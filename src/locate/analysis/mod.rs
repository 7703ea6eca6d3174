//! From a recording to the mistakes in it. It is a pure function, in these passes:
//!
//! | Pass | Gives |
//! |---|---|
//! | `log`, `facets` | The variables at each report, taken apart into numbers, rows and tables |
//! | `rounds` | The loop of the rounds, its passes, and the cuts that come once in each |
//! | `readings`, `nodes` | The ways to read a board in some variable, and what each gives at each cut |
//! | `align` | The cuts and readings that divide a round into steps |
//! | `judge` | Each step of each pass, right or wrong on the program's own board |
//! | `score` | The variables that hold the score |
//! | `steps`, `scoring`, `start`, `halts` | A finding for each wrong step, for the score, for what precedes the rounds, and for each crash |
//! | `choice` | Whether a wrong first step chooses wrongly, or only removes wrongly |
//! | `handover` | Whether the step before a wrong one has lost or spoilt its result |
//! | `finding` | One finding for each mistake, however many steps it spoils |
//! | `unfollowed` | What can be said of a program whose rounds are not found |
//! | `naming`, `patterns`, `occasions` | A finding's name or rule, else what its boards share, and in which rounds it shows |
//! | `lines`, `marks` | Its lines, and the likeliest of those |
//! | `omissions` | What its code never does, and where a missing statement belongs |
//! | `reasons` | Why each cut was chosen, in words |

mod align;
mod boards;
mod choice;
mod facets;
mod finding;
mod halts;
mod handover;
mod judge;
mod lines;
mod log;
mod marks;
mod naming;
mod nodes;
mod occasions;
mod omissions;
mod patterns;
mod readings;
mod reasons;
mod rounds;
mod score;
mod scoring;
mod start;
mod steps;
#[cfg(test)]
mod tests;
mod unfollowed;

use shark_harness::{Model, Problem};

use self::boards::{Boards, Stages};
use self::finding::{Finding, drop_consequences, merge_shared_code, trial_games};
use self::judge::{Aligned, Execution, Verdict};
use self::nodes::{Sources, moves_on};
use self::readings::Reader;
use self::rounds::{Game, GameId, PassId, Rounds, ever_ran, ever_scores_rightly};
use self::unfollowed::{unread, unrun, unseen};
use super::outline::Outline;
use super::recording::{Recording, Run};
use super::{Code, Evidence, Location, Seen, Watched};

/// `answers` is the model that the program's answers fit.
pub fn analyse(recording: &Recording, answers: Option<&Model>) -> Watched {
    let Recording { outline, symptom, .. } = recording;
    let games = games(recording);
    let boards = Boards::new(&games);
    let aligned = aligned(outline, &games, &boards).filter(Aligned::is_followed);

    let mut watched = Watched::default();
    let mut findings = halts::halts(outline, &games, *symptom, aligned.as_ref());
    match &aligned {
        Some(aligned) => {
            findings.extend(aligned.findings(answers, &mut watched));
            drop_consequences(&mut findings, aligned);
        }
        None => findings.extend(
            unread(outline, &games, &Reader::of_each(&games, None, &boards))
                .or_else(|| unrun(outline, &games))
                .filter(|_| findings.is_empty()),
        ),
    }
    findings.sort_by_key(Finding::order);
    watched.contradicts |=
        aligned.is_some() && answers.is_some_and(|it| has_too_many_names(it, &findings));
    if findings.is_empty() {
        findings.extend(unseen(outline, &games));
    }
    let trials: Vec<_> = (0..findings.len()).map(|it| trial_games(&games, &findings, it)).collect();
    findings.iter_mut().for_each(|it| omissions::add_omission(outline, it));
    let finished = |(finding, trials): (Finding, Vec<&Game>)| Location {
        trial_games: trials.iter().map(|game| game.case.clone()).collect(),
        ran: ever_ran(trials.first().copied()),
        code: match finding.location.model {
            Some(_) => finding.location.code,
            None => finding.location.code.widened(outline),
        },
        ..finding.location
    };
    watched.locations = findings.into_iter().zip(trials).map(finished).collect();
    watched
}

/// The counterexample comes first. A copy that fails it in another way than the program may differ from
/// that anywhere, so it gives none.
fn games(Recording { game, outline, symptom, counterexample, others }: &Recording) -> Vec<Game> {
    let runs =
        counterexample.iter().map(|run| (run, true)).chain(others.iter().map(|run| (run, false)));
    let played = |(run, is_counterexample): (&Run, bool)| {
        let case = Problem::named(game)?.parse(run.input.as_bytes()).ok()?.input;
        Some(Game::new(case, run, outline, is_counterexample))
    };
    let is_trusted = counterexample.is_some() || symptom.undefined_at.is_some();
    runs.filter(|_| is_trusted).filter_map(played).collect()
}

/// Whether the answers fit more faults than the boards show mistakes.
fn has_too_many_names(answers: &Model, findings: &[Finding]) -> bool {
    let faults = |it: &Finding| it.location.model.as_ref().map_or(1, |it| it.names().len());
    !findings.is_empty() && answers.names().len() > findings.iter().map(faults).sum()
}

/// The rounds of the first loop in which a board changes from pass to pass. Without such a loop, the program
/// may never get past its first round, so they are those of the largest.
fn aligned<'a>(
    outline: &'a Outline,
    games: &'a [Game],
    boards: &'a Boards<'a>,
) -> Option<Aligned<'a>> {
    let mut largest: Option<Aligned> = None;
    for rounds in Rounds::candidates(outline, games) {
        let readers = Reader::of_each(games, Some(&rounds), boards);
        let readings = &readings::worth_trying(&readers, &rounds);
        let sources = Sources { outline, rounds: &rounds, boards, readers: &readers, readings };
        let Some(boundaries) = align::align(&rounds, boards, sources.nodes()) else { continue };
        let aligned = Aligned { outline, games, rounds, boards, boundaries };
        if moves_on(&aligned.rounds, &aligned.boundaries[0].column) {
            return Some(aligned);
        }
        largest = largest.filter(|it| it.rounds.size >= aligned.rounds.size).or(Some(aligned));
    }
    // If the program halts outside that loop, its rounds have hardly begun.
    largest.filter(|it| it.games[0].is_answered() || it.rounds.ids().any(|pass| it.halts_in(pass)))
}

impl Aligned<'_> {
    /// Whether these are the rounds, and the boards that the program plays on. They are not if no step
    /// ever does its work rightly and most of the program never runs, if it scores rightly on boards
    /// that never change, or if they neither begin as the input nor make up for that.
    fn is_followed(&self) -> bool {
        let changes = self
            .rounds
            .ids()
            .any(|pass| self.held(pass).windows(2).any(|pair| pair[0].board != pair[1].board));
        let works = self.boundaries[1..].iter().any(|boundary| boundary.gain > 0);
        let is_borne_out = self.boundaries[0].gain > 0
            || self.boundaries.iter().map(|boundary| boundary.gain).sum::<i64>() > 0;

        is_borne_out
            && (changes || !ever_scores_rightly(self.games))
            && (works || unrun(self.outline, self.games).is_none())
            && !self.turns_gravity()
    }

    fn findings(&self, answers: Option<&Model>, watched: &mut Watched) -> Vec<Finding> {
        let mut executions = self.executions();
        let score = self.score(&executions);
        executions.retain(|it| !score.iter().any(|score| self.is_unscored_last_move(it, score)));
        let mut findings = self.wrong_steps(&executions, score.as_ref(), answers);
        findings.extend(score.iter().flat_map(|score| self.wrong_score(&executions, score)));
        let wrong_stages: Vec<Stages> =
            findings.iter().filter_map(|it| it.stages.clone()).collect();
        merge_shared_code(&mut findings);
        findings.extend(self.wrong_input());
        self.blame_table(&executions, &mut findings);
        findings.extend(self.wrong_answer(&executions).filter(|_| findings.is_empty()));

        let is_reported = |it: &Execution| wrong_stages.contains(&it.stages());
        let telling: Vec<&Execution> = executions
            .iter()
            .filter(|it| it.verdict == Verdict::Right || is_reported(it))
            .collect();
        watched.contradicts =
            answers.is_some_and(|model| !self.fits(&telling, |case| model.player(case)));
        watched.boards = self.right_boards(&executions);
        watched.reasons = self.reasons(&executions);
        findings
    }

    /// A location in a pass, with nothing more known of it yet.
    fn location(&self, pass: PassId, code: Code, evidence: Evidence) -> Location {
        let (game, round) = (self.game(pass), self.rounds[pass].round);
        Location {
            other_game: Some(game.case.clone()).filter(|_| !game.is_counterexample),
            round: Some(round).filter(|_| round <= game.case.rounds()),
            ..Location::new(code, evidence)
        }
    }

    /// Those of the counterexample, up to the first that is wrong.
    fn right_boards(&self, executions: &[Execution]) -> Vec<Seen> {
        let first = executions.first().filter(|it| {
            self.game(it.pass).is_counterexample && it.before.board == self.boards.input(GameId(0))
        });
        let own = executions.iter().take_while(|it| {
            first.is_some() && self.game(it.pass).is_counterexample && !it.is_wrong()
        });
        let later = own
            .filter(|it| it.verdict == Verdict::Right)
            .filter_map(|it| Some(self.seen(it.pass, it.after?)));
        first.map(|it| self.seen(it.pass, it.before)).into_iter().chain(later).collect()
    }
}

impl Location {
    fn new(code: Code, evidence: Evidence) -> Location {
        Location {
            other_game: None,
            round: None,
            phase: None,
            variable: None,
            code,
            evidence,
            trial_games: Vec::new(),
            ran: Default::default(),
            model: None,
            quirks: Vec::new(),
            left_out: None,
            pattern: None,
            occasion: None,
            omission: None,
            mending: None,
        }
    }
}
