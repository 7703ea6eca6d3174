use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::blizzard::{Direction, Input, spiral};
use crate::{Backend, Engine as _};

fn spell(distance: u32) -> Spell {
    Spell { direction: Direction::Up, distance }
}

/// An engine loaded with runs of one to three marbles.
fn full_board(rng: &mut Pcg64, backend: Backend, size: usize, spells: Vec<Spell>) -> Engine {
    let (mut cells, mut colour, mut left) = (vec![0; size * size], 1, 0);
    for index in spiral(size) {
        if left == 0 {
            colour = (colour + rng.random_range(0..2)) % 3 + 1;
            left = rng.random_range(1..=3);
        }
        (cells[index], left) = (colour, left - 1);
    }
    let mut engine = Engine::with_backend(backend).unwrap();
    engine.load(&Input::new(size, cells, spells).unwrap());
    engine
}

/// Real plans seldom cut close, so this cuts on either side of a spell's reach.
#[test]
fn a_round_on_a_cut_line_is_refused_or_gives_the_start_of_the_whole_line() {
    let (mut rng, mut refused) = (Pcg64::seed_from_u64(1), [0, 0]);
    for backend in Backend::available().repeat(5000) {
        let spell = spell(rng.random_range(1..=2));
        let mut whole = full_board(&mut rng, backend, 7, vec![spell]);
        let mut cut = whole.clone();
        whole.cast(spell);

        cut.line.truncate(reach(spell) - 2 + 2 * rng.random_range(0..6));
        let outcome = round(&mut cut, spell, 48, true);
        let agrees = cut.score() == whole.score() && whole.line().starts_with(&cut.line());
        assert!(outcome.is_none() || agrees && outcome == Some(true));
        refused[usize::from(outcome.is_none())] += 1;
    }
    assert!(refused.iter().all(|&count| count > 2000), "{refused:?}");
}

/// Starting again gives the same score, so no game can tell.
#[test]
fn a_usual_game_is_played_to_its_end_on_prefixes() {
    let spells = [3, 1, 24, 2, 12, 7].map(spell).repeat(4);
    let mut engine = full_board(&mut Pcg64::seed_from_u64(3), Backend::Portable, 49, spells);
    let capacity = engine.capacity();
    plan(&mut engine.prefixes, &engine.spells, capacity);
    assert!(engine.prefixes.iter().any(|&prefix| prefix < capacity * 2 / 3));
    assert!(play(&mut engine));
}
