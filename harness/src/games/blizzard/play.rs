//! A round as the reference plays it, with a seam between the phases for a fault to enter.

use shark_core::blizzard::Input;
use shark_reference::Board;
use shark_reference::blizzard::{self as reference, Rules, Run, Spell, run_end};

use super::parameters::{Capacity, Clear, CloseUp, LayOut, Regroup, Scan, Strike, Wave};
use crate::game::{self, Staged, State, Within};
use crate::games::rows;

/// Marbles in spiral order. A fault can put any number in it, and 0 for a gap.
pub type Line = Vec<i32>;

/// A replacement for one step of a phase.
#[derive(Clone, Copy, Debug)]
pub enum Swap {
    /// Changes the input as it is read.
    Read(fn(&mut reference::Game)),
    /// What is read for each direction, as the reference numbers them.
    Directions([usize; 4]),
    /// Destroys marbles.
    Strike(Strike),
    /// Scores a strike, given the sum and the number of the marbles that it destroyed.
    StrikePoints(fn(u64, usize) -> u64),
    /// Reads the line off the board.
    CloseUp(CloseUp),
    /// Finds the runs that can explode, in order.
    Scan(Scan),
    /// Keeps those of them that explode in one wave.
    Wave(Wave),
    /// Scores the marbles of one exploding run.
    Points(fn(&[i32]) -> u64),
    /// Takes an exploding run out of the line.
    Clear(Clear),
    /// The most waves that a spell may have.
    WaveLimit(usize),
    /// Turns runs into pairs.
    Regroup(Regroup),
    /// How many marbles are kept.
    Capacity(Capacity),
    /// Writes the new line onto the struck board.
    LayOut(LayOut),
    /// The new score, from the old one and the round.
    Tally(fn(u64, &Round) -> u64),
    /// Spoils the line at one stage.
    Slip((Stage, fn(&mut Line))),
}

/// The points in a round at which a program holds a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// After the strike has been closed up.
    Closed,
    /// After the first wave has been.
    FirstWave,
    /// After the last.
    Exploded,
    /// After the regrouped line is cut to the board.
    Kept,
}

/// The lines that a program has at hand when it lays out the board.
pub struct Lines<'a> {
    /// The regrouped marbles that are kept.
    pub new: &'a [i32],
    /// Whether regrouping made more.
    pub overflowed: bool,
    /// The line before regrouping.
    pub exploded: &'a [i32],
    /// Every new line so far, each written over the one before.
    pub overwritten: &'a [i32],
}

/// One run that exploded.
pub struct Blast {
    /// The marbles that vanished, in the line before the wave.
    pub run: Run,
    /// What it scored.
    pub points: u64,
}

/// What happened in one spell.
pub struct Round {
    /// The rules.
    pub rules: Rules,
    /// Counted from 1.
    pub number: usize,
    /// The spell.
    pub spell: Spell,
    /// How many marbles were on the board before the strike.
    pub marbles_before: usize,
    /// The board after the strike.
    pub struck: Board,
    /// What the strike scored.
    pub strike_points: u64,
    /// The line after closing up.
    pub closed: Line,
    /// The blasts of each wave. [`remove`] replays them on [`Self::closed`].
    pub waves: Vec<Vec<Blast>>,
    /// The line after the last wave.
    pub exploded: Line,
    /// The regrouped line, with the marbles that do not fit.
    pub regrouped: Line,
    /// The score after the round.
    pub score: u64,
}

impl Round {
    /// N.
    pub fn size(&self) -> usize {
        self.struck.len()
    }

    /// The number of cells that can hold a marble.
    pub fn capacity(&self) -> usize {
        super::line::capacity(self.size())
    }

    /// The points of the strike and of all the waves.
    pub fn points(&self) -> u64 {
        self.strike_points + self.waves.iter().flatten().map(|blast| blast.points).sum::<u64>()
    }
}

/// A game in progress.
#[derive(Clone, PartialEq)]
pub struct Play {
    game: reference::Game,
    /// Marbles that a fault keeps past the last cell.
    beyond: Line,
    overwritten: Line,
}

/// The reference, before the first spell.
pub fn reference_game(rules: Rules, input: &Input) -> reference::Game {
    let spells =
        input.spells().iter().map(|spell| (spell.direction as usize, spell.distance as usize));
    reference::Game { rules, ..reference::Game::new(rows(input), spells.collect()) }
}

impl game::Play for Play {
    type Input = Input;
    type Rules = Rules;
    type Round = Round;
    type Swap = Swap;

    fn new(rules: Rules, input: &Input, swaps: &[Swap]) -> Self {
        let mut game = reference_game(rules, input);
        phase!(swaps, Swap::Read, |_| ())(&mut game);
        if let Some(directions) = swapped!(swaps, Swap::Directions) {
            game.spells.iter_mut().for_each(|spell| spell.0 = directions[spell.0 - 1]);
        }
        Play { game, beyond: Line::new(), overwritten: Line::new() }
    }

    fn round(&mut self, swaps: &[Swap]) -> Option<Round> {
        let Play { game, beyond, overwritten } = self;
        let spell = *game.spells.get(game.cast)?;
        game.cast += 1;
        let marbles_before = count_marbles(&game.board);

        let (slipping, slip) = phase!(swaps, Swap::Slip, (Stage::Closed, |_| ()));
        let slip = |stage, line: &mut Line| (stage == slipping).then(|| slip(line));

        let strike_points = strike(swaps, game.rules, &mut game.board, spell);
        let struck = game.board.clone();
        let mut closed = close_up(swaps, &struck);
        closed.append(beyond);
        slip(Stage::Closed, &mut closed);

        let mut exploded = closed.clone();
        let waves = explode(swaps, &mut exploded, |line| _ = slip(Stage::FirstWave, line));
        slip(Stage::Exploded, &mut exploded);

        let cells = super::line::capacity(struck.len());
        let (regrouped, kept) = regroup(swaps, &exploded, cells);
        let new = &mut regrouped[..kept].to_vec();
        slip(Stage::Kept, new);
        overwritten.splice(..new.len().min(overwritten.len()), new.iter().copied());
        let lines = Lines {
            new,
            overflowed: new.len() < regrouped.len(),
            exploded: &exploded,
            overwritten,
        };
        lay_out(swaps, &mut game.board, &lines);
        beyond.extend(new.iter().skip(cells));

        let (number, score) = (game.cast, game.score);
        let round = Round {
            rules: game.rules,
            strike_points,
            number,
            spell,
            marbles_before,
            struck,
            closed,
            waves,
            exploded,
            regrouped,
            score,
        };
        game.score =
            phase!(swaps, Swap::Tally, |score, round| score + round.points())(score, &round);
        Some(Round { score: game.score, ..round })
    }

    fn moved(_: &Round) -> bool {
        true
    }

    fn state(&self) -> State<'_> {
        State { board: &self.game.board, score: self.game.score }
    }

    fn stage(&self, swaps: &[Swap], stage: usize, within: Within, cells: &[i32]) -> Staged {
        let Some(&spell) = self.game.spells.get(within.round - 1) else {
            return Staged { cells: cells.to_vec(), points: 0, is_over: stage == 0 };
        };
        let (rules, capacity) = (self.game.rules, super::line::capacity(self.game.board.len()));
        // A program's line may go on past the last cell.
        let beyond = |line: &[i32]| line.get(capacity..).unwrap_or_default().to_vec();
        let (line, points) = match stage {
            0 => {
                let mut board = self.board_of(cells);
                let points = strike(swaps, rules, &mut board, spell);
                ([line_with_gaps(&board), beyond(cells)].concat(), points)
            }
            1 => {
                ([close_up(swaps, &self.board_of(cells)), without_gaps(&beyond(cells))].concat(), 0)
            }
            2 => {
                // If the line has not closed up, each gap parts two runs until the first wave.
                let apart = |(&cell, place): (&i32, i32)| if cell > 0 { cell } else { -place };
                let mut line: Line = cells.iter().zip(1..).map(apart).collect();
                let waves = explode(swaps, &mut line, |line| *line = without_gaps(line));
                (without_gaps(&line), waves.iter().flatten().map(|blast| blast.points).sum())
            }
            _ => {
                let (exploded, mut board) =
                    (&without_gaps(cells), self.board_of(within.first_cells));
                reference::strike(&mut board, spell);
                let (regrouped, kept) = regroup(swaps, exploded, capacity);
                let (new, overflowed) = (&regrouped[..kept], kept < regrouped.len());
                lay_out(
                    swaps,
                    &mut board,
                    &Lines { new, overflowed, exploded, overwritten: within.first_cells },
                );
                ([line_with_gaps(&board), beyond(new)].concat(), 0)
            }
        };
        Staged::new(line, 0, points)
    }

    fn resumed(&self, Within { round, first_cells }: Within) -> Play {
        let game = reference::Game {
            board: self.board_of(first_cells),
            cast: round - 1,
            ..self.game.clone()
        };
        Play { game, beyond: Line::new(), overwritten: Line::new() }
    }
}

impl Play {
    fn board_of(&self, line: &[i32]) -> Board {
        let mut board = self.game.board.clone();
        reference::lay_out(&mut board, line);
        board
    }
}

fn line_with_gaps(board: &Board) -> Line {
    let mut line = Vec::new();
    reference::walk_spiral(board.len(), |(row, column)| line.push(board[row][column]));
    line
}

fn without_gaps(line: &[i32]) -> Line {
    line.iter().copied().filter(|&marble| marble > 0).collect()
}

/// Gives its points.
fn strike(swaps: &[Swap], rules: Rules, board: &mut Board, spell: Spell) -> u64 {
    let before = count_marbles(board);
    let destroyed = match swapped!(swaps, Swap::Strike) {
        Some(strike) => strike.apply(board, spell),
        None => reference::strike(board, spell),
    };
    match swapped!(swaps, Swap::StrikePoints) {
        Some(points) => points(destroyed, before - count_marbles(board)),
        None => rules.strike_points(destroyed),
    }
}

fn close_up(swaps: &[Swap], board: &Board) -> Line {
    swapped!(swaps, Swap::CloseUp).map_or_else(|| reference::close_up(board), |it| it.line(board))
}

/// Plays all waves, and gives the blasts of each.
fn explode(
    swaps: &[Swap],
    line: &mut Line,
    after_first_wave: impl Fn(&mut Line),
) -> Vec<Vec<Blast>> {
    let mut waves = Vec::new();
    while waves.len() < phase!(swaps, Swap::WaveLimit, usize::MAX) {
        let wave = next_wave(swaps, line);
        if wave.is_empty() {
            break;
        }
        remove(line, &wave);
        if waves.is_empty() {
            after_first_wave(line);
        }
        waves.push(wave);
    }
    waves
}

/// The regrouped line, and how many of its marbles are kept on a board of so many cells.
fn regroup(swaps: &[Swap], line: &[i32], cells: usize) -> (Line, usize) {
    let regrouped =
        swapped!(swaps, Swap::Regroup).map_or_else(|| reference::regroup(line), |it| it.line(line));
    let kept = swapped!(swaps, Swap::Capacity).map_or(cells, |it| it.of(cells, regrouped.len()));
    let kept = kept.min(regrouped.len());
    (regrouped, kept)
}

fn lay_out(swaps: &[Swap], board: &mut Board, lines: &Lines) {
    match swapped!(swaps, Swap::LayOut) {
        Some(lay_out) => lay_out.apply(board, lines),
        None => reference::lay_out(board, lines.new),
    }
}

/// The runs that explode next.
fn next_wave(swaps: &[Swap], line: &[i32]) -> Vec<Blast> {
    let mut runs =
        swapped!(swaps, Swap::Scan).map_or_else(|| reference::long_runs(line), |it| it.runs(line));
    if let Some(wave) = swapped!(swaps, Swap::Wave) {
        wave.keep(line, &mut runs);
    }
    let points = phase!(swaps, Swap::Points, reference::points);
    let mut cleared_to = 0;
    let blast = |run: Run| {
        let (gone, scored) = match swapped!(swaps, Swap::Clear) {
            Some(clear) => clear.of(run, line.len()),
            None => (run.clone(), run),
        };
        // A faulty blast may reach into the next.
        let run = gone.start.max(cleared_to)..gone.end.max(cleared_to);
        cleared_to = run.end;
        Blast { run, points: if scored.is_empty() { 0 } else { points(&line[scored]) } }
    };
    runs.into_iter().map(blast).collect()
}

/// How many marbles lie on a board.
pub fn count_marbles(board: &Board) -> usize {
    board.iter().map(|row| row.iter().filter(|&&cell| cell > 0).count()).sum()
}

/// Every run of a line, in order.
pub fn runs(line: &[i32]) -> impl Iterator<Item = Run> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let run = start..run_end(line, start);
        start = run.end;
        (!run.is_empty()).then_some(run)
    })
}

/// Takes a wave's marbles out of the line and closes it up.
pub fn remove(line: &mut Line, wave: &[Blast]) {
    let runs: Vec<Run> = wave.iter().map(|blast| blast.run.clone()).collect();
    *line = reference::without(line, &runs);
}
