//! Chooses the calls of a trial.

use super::call::{ALL_ROUNDS, Call, Handling};
use super::draw::{game_of, size_between};
use crate::game::{Course, Dice, Fuzzed, Game};
use crate::problem::{Case, with_game};

/// The most calls that are drawn freely. A few more then play on from where those end.
const MOST_CALLS: usize = 9;
/// The most games that they use.
const MOST_GAMES: usize = 3;
/// A count that is kept in too few bits, or in a table of the judge's size, first fails next to these.
const ROUND_LIMITS: [usize; 8] = [16, 32, 64, 100, 128, 256, 512, 1000];

/// Half of the trials play one game. The others make any calls, on it and on games that are no larger.
pub fn script(dice: &mut Dice, game: Case, course: Course) -> Vec<Call> {
    let is_mixed = dice.one_in(2);
    let mut script =
        Script { dice, course, games: vec![game], loaded: [None, None], calls: Vec::new() };
    if is_mixed {
        script.mixed()
    } else {
        script.one_game()
    }
    script.calls
}

struct Script<'a, 'd> {
    dice: &'a mut Dice<'d>,
    course: Course,
    /// The first is the largest.
    games: Vec<Case>,
    /// The game of the engine in use, and of the spare.
    loaded: [Option<Case>; 2],
    calls: Vec<Call>,
}

impl Script<'_, '_> {
    fn one_game(&mut self) {
        let game = self.games[0].clone();
        if self.course == Course::Whole {
            return self.calls.push(Call::Play(game));
        }
        self.start(Call::Load, game.clone());
        self.advance(ALL_ROUNDS);
        if self.course != Course::Opening {
            self.handle(Handling::Swap);
            self.start(Call::Solve, game);
        }
    }

    fn mixed(&mut self) {
        // Loads and steps are never switched off, since nothing else has much effect without them.
        let [load, solve, step, cast, handle] = self.dice.swarm();
        for _ in 0..self.dice.within(2..=MOST_CALLS) {
            let has_game = self.loaded[0].is_some() || self.dice.one_in(16);
            let others = if has_game { [step + 2, cast, handle] } else { [0; 3] };
            match self.dice.weighted(&[load + 2, solve, others[0], others[1], others[2]]) {
                0 => self.start_any(Call::Load),
                1 => self.start_any(Call::Solve),
                2 => self.advance_a_little(),
                3 => self.cast(),
                _ => {
                    let (handling, _) = self.dice.pick(&Handling::ALL);
                    self.handle(handling);
                }
            }
        }
        // What those calls have spoilt may show only later in a game.
        self.advance(ALL_ROUNDS);
        if self.loaded[1].is_some() {
            self.handle(Handling::Swap);
            self.advance(ALL_ROUNDS);
        }
    }

    fn start(&mut self, call: fn(Case) -> Call, game: Case) {
        self.loaded[0] = Some(game.clone());
        self.calls.push(call(game));
    }

    fn start_any(&mut self, call: fn(Case) -> Call) {
        let is_new = self.calls.iter().any(|call| call.game().is_some()) || self.dice.one_in(2);
        if is_new && self.games.len() < MOST_GAMES && !self.dice.one_in(3) {
            let (problem, most) = (self.games[0].problem(), self.games[0].size());
            let smallest = *problem.classes()[0].sizes.start();
            let least = self.dice.pick(&[smallest, most, most.saturating_sub(4).max(smallest)]);
            let size = size_between(problem, self.dice, least, most);
            self.games.push(game_of(problem, self.dice, size, self.course));
            return self.start(call, self.games[self.games.len() - 1].clone());
        }
        let index = if self.dice.one_in(2) { self.dice.below(self.games.len()) } else { 0 };
        self.start(call, self.games[index].clone());
    }

    fn handle(&mut self, handling: Handling) {
        handling.apply(&mut self.loaded);
        self.calls.push(Call::Handle(handling));
    }

    fn cast(&mut self) {
        let game = self.loaded[0].as_ref().unwrap_or(&self.games[0]);
        let spell = with_game!(game.problem(), |_: G| <G as Game>::Input::any_spell(
            self.dice,
            game.size()
        ));
        match spell {
            Some(spell) => self.calls.push(Call::Cast(spell)),
            None => self.advance(1),
        }
    }

    fn most_rounds(&self) -> usize {
        let of_game =
            |game: &Case| with_game!(game.problem(), |_: G| game.input::<G>().most_rounds());
        self.loaded[0].as_ref().map_or(0, of_game)
    }

    fn advance_a_little(&mut self) {
        let any = self.any_round(self.most_rounds());
        let rounds = self.dice.pick(&[1, 1, 2, 3, any, any, ALL_ROUNDS]);
        self.advance(rounds);
    }

    /// Plays so many rounds, or as many as the course allows.
    fn advance(&mut self, rounds: usize) {
        let is_cheap = self.loaded[0].as_ref().is_none_or(Case::is_cheap);
        let checks = match self.course {
            _ if is_cheap => return self.calls.push(Call::Step(rounds)),
            Course::Whole => return self.calls.push(Call::Step(rounds)),
            Course::Opening => {
                return self.calls.push(Call::Step(rounds.min(self.dice.within(1..=3))));
            }
            Course::Sampled(checks) | Course::Long(checks) => checks,
        };
        let most = rounds.min(self.most_rounds());
        let mut checked: Vec<usize> = (0..checks).map(|_| self.any_round(most)).collect();
        checked.sort_unstable();
        checked.dedup();
        let mut done = 0;
        for round in checked {
            self.calls.extend((round > done + 1).then(|| Call::Skip(round - done - 1)));
            self.calls.push(Call::Step(1));
            done = round;
        }
        match rounds {
            ALL_ROUNDS => self.calls.push(Call::Skip(ALL_ROUNDS)),
            _ => self.calls.extend((rounds > done).then(|| Call::Skip(rounds - done))),
        }
    }

    /// From 1 up to `most`. The first and the last come often, and so do those next to a limit.
    fn any_round(&mut self, most: usize) -> usize {
        let round = match self.dice.below(8) {
            0 | 1 => 1,
            2 => most,
            3 => self.dice.pick(&ROUND_LIMITS) + self.dice.below(3) - 1,
            // Most games of `school` end well before their bound.
            4 | 5 => self.dice.within(0..=most / 2),
            _ => self.dice.within(0..=most),
        };
        round.clamp(1, most.max(1))
    }
}
