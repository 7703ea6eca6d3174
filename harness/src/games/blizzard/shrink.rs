//! The ways to make a Blizzard input smaller.

use std::ops::Range;

use shark_core::Input as _;
use shark_core::blizzard::{Input, Spell};
use shark_reference::blizzard::close_up;

use super::Blizzard;
use super::line::{self, capacity, with_spells};
use crate::game::{Candidates, Cut, Game, chunks, halvings};

pub const BIG_CUTS: &[Cut<Input>] = &[stop_early, skip_ahead, lower_size, move_a_seam_inward];
pub const SMALL_CUTS: &[Cut<Input>] =
    &[drop_spells, remove_marbles, remove_runs, shorten_spells, rename_colours];

fn stop_early(input: &Input) -> Candidates<'_, Input> {
    let spells = input.spells();
    let keep = move |dropped| with_spells(input, spells[..spells.len() - dropped].to_vec());
    Box::new(halvings(spells.len() - 1).map(keep))
}

/// Starts from the board that a later spell meets. The reference plays, as the core is on trial.
fn skip_ahead(input: &Input) -> Candidates<'_, Input> {
    Box::new(halvings(input.spells().len() - 1).map(|skipped| {
        let mut game = Blizzard::reference(input);
        for _ in 0..skipped {
            game.step();
        }
        let line: Vec<i8> = close_up(&game.board).into_iter().map(|marble| marble as i8).collect();
        line::input(input.size(), &line, input.spells()[skipped..].to_vec())
    }))
}

/// The spells, with each distance cut to the edge of a smaller board.
fn clamped(spells: &[Spell], size: usize) -> Vec<Spell> {
    let clamp = |spell: &Spell| Spell { distance: spell.distance.min(size as u32 / 2), ..*spell };
    spells.iter().map(clamp).collect()
}

/// Keeps the inner or the outer end of the line on a smaller board.
fn lower_size(input: &Input) -> Candidates<'_, Input> {
    let line = line::of(input);
    Box::new(halvings(input.size() / 2 - 1).flat_map(move |rings| {
        let size = input.size() - 2 * rings;
        let outer = &line[line.len().saturating_sub(capacity(size))..];
        [&line[..], outer].map(|line| line::input(size, line, clamped(input.spells(), size)))
    }))
}

/// Moves a place where the first strike joins equal marbles to a small board, and aims at it.
fn move_a_seam_inward(input: &Input) -> Candidates<'_, Input> {
    let line = line::of(input);
    let first = clamped(input.spells(), input.size())[0];
    let joins = |&hit: &usize| hit > 0 && hit + 1 < line.len() && line[hit - 1] == line[hit + 1];
    let hits: Vec<usize> = line::ray(first).filter(joins).collect();
    let mut candidates = Vec::new();
    for size in (3..input.size().min(9)).step_by(2) {
        for &hit in hits.iter().rev().take(2) {
            for aimed in line::spells(size).filter(|aimed| aimed.distance as usize == size / 2) {
                let mut spells = clamped(input.spells(), size);
                spells[0] = aimed;
                let start = hit.checked_sub(line::position(aimed));
                candidates.extend(start.map(|start| line::input(size, &line[start..], spells)));
            }
        }
    }
    Box::new(candidates.into_iter())
}

fn without<T: Copy>(items: &[T], gone: Range<usize>) -> Vec<T> {
    [&items[..gone.start], &items[gone.end..]].concat()
}

fn with_line(input: &Input, line: &[i8]) -> Input {
    line::input(input.size(), line, input.spells().to_vec())
}

fn drop_spells(input: &Input) -> Candidates<'_, Input> {
    let spells = input.spells();
    let partial = chunks(spells.len()).filter(|gone| gone.len() < spells.len());
    Box::new(partial.map(|gone| with_spells(input, without(spells, gone))))
}

fn remove_marbles(input: &Input) -> Candidates<'_, Input> {
    let line = line::of(input);
    Box::new(chunks(line.len()).map(move |gone| with_line(input, &without(&line, gone))))
}

fn remove_runs(input: &Input) -> Candidates<'_, Input> {
    let line = line::of(input);
    let lengths: Vec<usize> = line.chunk_by(i8::eq).map(<[i8]>::len).collect();
    let mut end = line.len();
    Box::new(lengths.into_iter().rev().map(move |length| {
        end -= length;
        with_line(input, &without(&line, end..end + length))
    }))
}

fn shorten_spells(input: &Input) -> Candidates<'_, Input> {
    Box::new(input.spells().iter().enumerate().flat_map(move |(index, spell)| {
        halvings(spell.distance as usize - 1).map(move |less| {
            let mut spells = input.spells().to_vec();
            spells[index].distance -= less as u32;
            with_spells(input, spells)
        })
    }))
}

fn rename_colours(input: &Input) -> Candidates<'_, Input> {
    let line = line::of(input);
    Box::new([[0, 2, 1, 3], [0, 3, 2, 1], [0, 1, 3, 2]].into_iter().map(move |names| {
        with_line(input, &line.iter().map(|&marble| names[marble as usize]).collect::<Vec<_>>())
    }))
}
