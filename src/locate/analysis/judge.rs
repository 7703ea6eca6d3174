//! Judges every step of every pass, on the program's own board.

use std::collections::BTreeSet;

use shark_harness::game::{Phase, STAGES};

use super::align::Boundary;
use super::boards::{BoardId, Boards, Ruled, Stages};
use super::finding::Moment;
use super::log::Time;
use super::rounds::{Game, GameId, PassId, Rounds, repeated_by};
use crate::locate::Seen;
use crate::locate::outline::{Outline, SiteId};

/// A program's games, with its round divided into steps.
pub struct Aligned<'a> {
    pub outline: &'a Outline,
    pub games: &'a [Game],
    pub rounds: Rounds,
    pub boards: &'a Boards<'a>,
    pub boundaries: Vec<Boundary>,
}

/// A board at a boundary.
#[derive(Clone, Copy)]
pub struct Held {
    /// A place in [`Aligned::boundaries`].
    pub boundary: usize,
    pub stage: usize,
    pub board: BoardId,
    pub time: Time,
}

/// One step in one pass.
#[derive(Clone)]
pub struct Execution {
    pub pass: PassId,
    pub before: Held,
    /// `None` if the game ends here.
    pub after: Option<Held>,
    pub verdict: Verdict,
    pub ran: BTreeSet<SiteId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    /// The board is wrong, but a later step of the pass makes up for it.
    Mended,
    /// It is wrong, but the rules would make up for it by the end of the round.
    Harmless,
    /// They would not, though this game would end with the same score.
    Lasting,
    /// They would end with another score from there.
    Harmful,
}

impl Execution {
    /// An end stands for the first stage, which would have gone on.
    pub fn stages(&self) -> Stages {
        self.after.map_or(0..1, |after| self.before.stage..after.stage)
    }

    pub fn is_wrong(&self) -> bool {
        !matches!(self.verdict, Verdict::Right | Verdict::Mended)
    }
}

impl Aligned<'_> {
    pub fn game(&self, pass: PassId) -> &Game {
        &self.games[self.rounds[pass].game.0]
    }

    pub fn ran_in(&self, pass: PassId) -> BTreeSet<SiteId> {
        self.game(pass).ran(self.rounds[pass].times.clone())
    }

    pub fn ran_in_rounds(&self) -> BTreeSet<SiteId> {
        self.rounds.ids().flat_map(|pass| self.ran_in(pass)).collect()
    }

    /// A stage of a pass, as a finding keeps it.
    pub fn moment(&self, pass: PassId, stage: usize) -> (GameId, Moment) {
        (self.rounds[pass].game, Moment(self.rounds[pass].round, stage))
    }

    /// What the rules make of a board of a pass, up to a stage.
    pub fn ruled(&self, pass: PassId, held: Held, stage: usize) -> Ruled {
        self.boards.ruled(
            self.rounds[pass].game,
            self.rounds[pass].round,
            held.stage..stage,
            held.board,
        )
    }

    /// Whether some stages change the board, as the rules play on from one that a pass holds.
    pub fn has_work(&self, pass: PassId, held: Held, stages: &Stages) -> bool {
        self.ruled(pass, held, stages.start).board != self.ruled(pass, held, stages.end).board
    }

    /// The boards at the boundaries that a pass reaches.
    pub fn held(&self, pass: PassId) -> Vec<Held> {
        let mut held: Vec<Held> = Vec::new();
        for (index, Boundary { stage, cut, column, .. }) in self.boundaries.iter().enumerate() {
            let time = cut.map_or(Some(self.rounds[pass].times.end), |cut| {
                self.rounds.cuts[cut.0].times[pass.0]
            });
            // A pass that is cut short by `continue` still ends where the next begins.
            let next = || {
                self.held_at_start(PassId(pass.0 + 1))
                    .filter(|_| *stage == STAGES && self.rounds[pass].goes_on)
            };
            let found =
                column[pass.0].zip(time).or_else(|| next().map(|next| (next.board, next.time)));
            if let Some((board, time)) =
                found.filter(|&(_, time)| held.last().is_none_or(|last| last.time <= time))
            {
                held.push(Held { boundary: index, stage: *stage, board, time });
            }
        }
        held
    }

    /// Whether a step begins on the board that the rules give, going by the start of its pass.
    pub fn follows_right_steps(&self, Execution { pass, before, .. }: &Execution) -> bool {
        self.held_at_start(*pass)
            .is_some_and(|it| self.ruled(*pass, it, before.stage).board == before.board)
    }

    /// Once a line should have closed up, right code may take a gap for its end.
    pub fn begins_with_a_gap(&self, Execution { pass, before, .. }: &Execution) -> bool {
        let Game { case, layout, .. } = self.game(*pass);
        case.problem().stages()[..before.stage].iter().any(|it| matches!(it, Phase::CloseUp(_)))
            && self.boards.cells(before.board).contains(&layout.empty)
    }

    pub fn held_at_start(&self, pass: PassId) -> Option<Held> {
        let Boundary { cut, column, .. } = &self.boundaries[0];
        let time = (*self.rounds.cuts[(*cut)?.0].times.get(pass.0)?)?;
        Some(Held { boundary: 0, stage: 0, board: column[pass.0]?, time })
    }

    pub fn seen(&self, pass: PassId, held: Held) -> Seen {
        let (game, round) = (self.game(pass), self.rounds[pass].round);
        let (round, phase) = match (held.stage, round) {
            (0, 1) => (0, Phase::Start),
            (0, _) => (round - 1, game.case.problem().stages()[STAGES - 1]),
            (stage, _) => (round, game.case.problem().stages()[stage - 1]),
        };
        let Boundary { cut, reading, .. } = &self.boundaries[held.boundary];
        // Without a cut of its own, a round's last board is read where the next round's first is.
        let next = self.held_at_start(PassId(pass.0 + 1)).filter(|_| cut.is_none());
        Seen {
            round,
            phase,
            variable: reading.facet.path.to_string(),
            line: self.outline[game.log[next.unwrap_or(held).time].site()].lines[0],
            cells: self.boards.cells(held.board).to_vec(),
            is_clipped: reading.is_clipped(),
        }
    }

    /// In the order in which they ran.
    pub fn executions(&self) -> Vec<Execution> {
        let (mut all, mut ended) = (Vec::new(), None);
        for pass in self.rounds.ids() {
            // What follows the right game's end shows nothing more.
            if ended != Some(self.rounds[pass].game) && !self.judge_pass(pass, &mut all) {
                ended = Some(self.rounds[pass].game);
            }
        }
        all
    }

    /// Tells whether the rules go on after the pass.
    fn judge_pass(&self, pass: PassId, all: &mut Vec<Execution>) -> bool {
        let (held, game, times) = (self.held(pass), self.game(pass), &self.rounds[pass].times);
        let Some(&first) = held.first().filter(|first| first.stage == 0) else { return true };
        // What ran after the last pass's work prepares this one.
        let before = pass.0.checked_sub(1).filter(|_| self.rounds[pass].round > 1);
        let since = before
            .and_then(|before| self.held(PassId(before)).last().map(|it| it.time))
            .map_or(times.start, |it| it.min(times.start));
        let ran = |from: Held, to| game.ran(if from.stage == 0 { since } else { from.time }..to);
        let has_ended = !self.rounds[pass].goes_on && game.is_answered() && self.is_whole(pass);

        if self.ruled(pass, first, 1).is_over {
            let takes_something =
                held.get(1).is_some_and(|next| next.stage == 1 && next.board != first.board);
            let is_wrong = !game.passes && (takes_something || self.rounds[pass].goes_on);
            let (after, verdict) = if is_wrong {
                (held.get(1).copied(), Verdict::Harmful)
            } else {
                (None, Verdict::Right)
            };
            all.push(Execution {
                pass,
                before: first,
                after,
                verdict,
                ran: ran(first, after.map_or(times.end, |it| it.time)),
            });
            return false;
        }
        let mut mended_up_to = 0;
        for (index, (&before, &after)) in held.iter().zip(&held[1..]).enumerate() {
            let agrees = |later: &&Held| self.ruled(pass, before, later.stage).board == later.board;
            let verdict = match held[index + 1..].iter().find(agrees) {
                Some(later) if later.stage == after.stage => Verdict::Right,
                Some(later) => {
                    mended_up_to = later.stage;
                    Verdict::Mended
                }
                None if after.stage <= mended_up_to => Verdict::Mended,
                None => self.harm(pass, before, after),
            };
            all.push(Execution {
                pass,
                before,
                after: Some(after),
                verdict,
                ran: ran(before, after.time),
            });
        }
        all.pop_if(|last| last.pass == pass && last.is_wrong() && self.goes_on_until_halt(last));
        all.extend(has_ended.then(|| self.judge_end(pass, &held, ran(first, times.end))).flatten());
        true
    }

    /// Whether a halt comes before a step is over: it is the last of a round that never ends, or it writes its
    /// board again after what seems its end, as a recursive one may.
    fn goes_on_until_halt(&self, Execution { pass, after, ran, .. }: &Execution) -> bool {
        let Some(after) = after.filter(|_| self.halts_in(*pass)) else { return false };
        let name = self.boundaries[after.boundary].reading.facet.name();
        let later = self.game(*pass).ran(after.time..self.rounds[*pass].times.end);
        after.stage == STAGES
            || later.intersection(ran).any(|&site| self.outline[site].writes(name))
    }

    /// Whether the probes reported up to the end of the loop, and did not just reach their limit.
    pub fn is_whole(&self, pass: PassId) -> bool {
        let first = repeated_by(self.outline, self.rounds.the_loop).first().copied();
        let game = self.game(pass);
        let later = game.ran(self.rounds[pass].times.start..Time(game.log.snapshots.len()));
        let reports = game.log.snapshots.iter().skip(self.rounds[pass].times.start.0 + 2);
        later.is_empty() || !reports.flat_map(|it| &it.ran).any(|&site| Some(site) == first)
    }

    fn harm(&self, pass: PassId, before: Held, after: Held) -> Verdict {
        let (game, round) = (self.rounds[pass].game, self.rounds[pass].round);
        let theirs = self.ruled(pass, before, after.stage).points
            + self.boards.points_left(game, round, after.stage, after.board);
        let is_harmful = theirs != self.boards.points_left(game, round, before.stage, before.board);
        if is_harmful {
            Verdict::Harmful
        } else if self.ruled(pass, before, STAGES).board != self.ruled(pass, after, STAGES).board {
            Verdict::Lasting
        } else {
            Verdict::Harmless
        }
    }

    /// The program ends in this pass, before or after playing it.
    fn judge_end(&self, pass: PassId, held: &[Held], ran: BTreeSet<SiteId>) -> Option<Execution> {
        let (game, round, last) = (self.rounds[pass].game, self.rounds[pass].round, *held.last()?);
        let left = match held {
            [_] if self.boundaries.len() > 2 => self.boards.points_left(game, round, 0, last.board),
            _ => self.boards.points_left(game, round + 1, 0, self.ruled(pass, last, STAGES).board),
        };
        let verdict =
            if left > 0 && !self.game(pass).passes { Verdict::Harmful } else { Verdict::Right };
        (left > 0 || held.len() == 1).then_some(Execution {
            pass,
            before: last,
            after: None,
            verdict,
            ran,
        })
    }
}
