//! Tells which game a program solves: by its path, else by a look at its text and then its answers.
//! Nothing is built that the path or the look rules out.

mod path;
mod signs;

use std::path::Path;

use shark_harness::Problem;

use self::path::Naming;
use self::signs::{Look, Resemblance};
use crate::check::{Settings, recognise};
use crate::program::{Error, Given};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    Game(Problem),
    /// It looks like a solution of this game or of its sibling, but does not answer like one.
    Unsure(Problem),
    /// It solves another problem, or none.
    Other,
}

/// The limits of a run, and the flag that ends it.
pub type SettingsOf<'a> = &'a (dyn Fn(Problem, &Given) -> Settings + Sync);

/// For a program that the user has named. `None` if neither its path nor its answers tell.
pub fn of_named(given: &Given, settings: SettingsOf) -> Result<Option<Problem>, Error> {
    let (naming, look) = match given {
        Given::File(file) => (path::naming(file), Look::at(file)),
        Given::Command(_) => (Naming::Nothing, Look::default()),
    };
    match naming {
        Naming::File(game) | Naming::Folder(game) => Ok(Some(game)),
        _ => by_answers(given, &Problem::ALL, &look, settings),
    }
}

/// For a source file that was found in a folder.
pub fn of_found(file: &Path, settings: SettingsOf) -> Result<Identity, Error> {
    let naming = path::naming(file);
    let look = match naming {
        Naming::File(game) => return Ok(Identity::Game(game)),
        Naming::OtherProblem => return Ok(Identity::Other),
        _ => Look::at(file),
    };
    let resembles = |least| {
        Problem::ALL.into_iter().filter(|&game| look.resemblance(game) >= least).collect::<Vec<_>>()
    };
    let (games, otherwise) = match naming {
        Naming::Folder(game)
            if look.resemblance(game) >= Resemblance::Some && !path::is_tool(file) =>
        {
            return Ok(Identity::Game(game));
        }
        // It may be a generator or a helper beside the solutions.
        Naming::Folder(game) => (vec![game], Identity::Unsure(game)),
        _ => (
            resembles(Resemblance::Some),
            resembles(Resemblance::Strong)
                .first()
                .copied()
                .map_or(Identity::Other, Identity::Unsure),
        ),
    };
    if games.iter().all(|&game| look.resemblance(game) == Resemblance::None) {
        return Ok(otherwise);
    }
    match by_answers(&Given::File(file.to_owned()), &games, &look, settings) {
        Err(error @ (Error::Interrupted | Error::Machine(_))) => Err(error),
        // Without its compiler, nothing has ruled it out.
        Err(Error::Tool { .. }) => Ok(Identity::Unsure(games[0])),
        answer => Ok(answer.ok().flatten().map_or(otherwise, Identity::Game)),
    }
}

/// The game that a path names.
pub fn by_path(file: &Path) -> Option<Problem> {
    match path::naming(file) {
        Naming::File(game) | Naming::Folder(game) => Some(game),
        _ => None,
    }
}

/// Whether a file solves something other than a game, going by its path and a look alone.
pub fn is_plainly_other(file: &Path, game: Problem) -> bool {
    match path::naming(file) {
        Naming::File(named) | Naming::Folder(named) => named != game,
        Naming::OtherProblem => true,
        Naming::Nothing => {
            let look = Look::at(file);
            look.solves_something && look.resemblance(game) == Resemblance::None
        }
    }
}

/// A mistake in a tie-break can make a program answer more like its sibling, so unless it is always
/// right, its words decide between the two.
fn by_answers(
    given: &Given,
    games: &[Problem],
    look: &Look,
    settings: SettingsOf,
) -> Result<Option<Problem>, Error> {
    let mut fits = recognise(given, games, &settings(games[0], given))?;
    fits.sort_by_key(|fit| fit.misses);
    let by_words = fits.iter().find(|fit| look.speaks_of(fit.game)).filter(|_| fits[0].misses > 0);
    let by_count =
        fits.first().filter(|best| fits.get(1).is_none_or(|next| next.misses > best.misses));
    Ok(by_words.or(by_count).map(|fit| fit.game))
}
