//! What the fuzz targets do with their bytes. It lives here so that tests run it too.

use std::path::PathBuf;
use std::{env, fs, process};

use arbitrary::{Arbitrary, Unstructured};
use shark_core::Input;

use super::lockstep::Lockstep;
use crate::cases::Steered;
use crate::game::{Game, Reference};
use crate::games::{blizzard::Blizzard, school::School};
use crate::model::Model;
use crate::problem::Problem;
use crate::tally::Tally;

/// Names the faults to put in the core's place.
pub const PLANT_VARIABLE: &str = "SHARKFUZZ_PLANT";
/// Names a folder in which each fuzzer process keeps its tally of events.
pub const TALLY_VARIABLE: &str = "SHARKFUZZ_TALLY";

/// The case that a differential target makes of some bytes.
pub fn decode<G: Game>(bytes: &[u8]) -> G::Input {
    Steered::<G>::arbitrary(&mut Unstructured::new(bytes)).expect("any bytes make a case").0
}

/// The state of a differential target.
pub struct Differential<G: Game> {
    lockstep: Lockstep<G>,
    tally: Tally,
    tally_file: Option<PathBuf>,
}

impl<G: Game> Differential<G> {
    /// The target as the environment sets it up.
    pub fn from_environment() -> Self {
        let planted = env::var(PLANT_VARIABLE)
            .ok()
            .map(|names| Model::named(Problem::of::<G>(), &names).expect("a known fault"));
        let tally_file = env::var_os(TALLY_VARIABLE)
            .map(|folder| PathBuf::from(folder).join(process::id().to_string()));
        Differential { lockstep: Lockstep::new(planted), tally: Tally::new::<G>(), tally_file }
    }

    /// Panics on a find.
    pub fn check(&mut self, bytes: &[u8]) {
        let input = decode::<G>(bytes);
        if let Some(difference) = self.lockstep.compare(&input) {
            panic!("{difference}\n{input}");
        }
        // The tests of the events are instrumented too, so the fuzzer is drawn towards them.
        self.tally.add(&Tally::of::<G>(&input));
        // libFuzzer ends its process without warning, so the tally is saved as it grows.
        if let Some(file) = self.tally_file.as_ref().filter(|_| self.tally.games.is_multiple_of(32))
        {
            fs::write(file, self.tally.to_line()).expect("the tally folder is writable");
        }
    }
}

/// Panics if the parser mishandles the bytes as an input of either game.
pub fn check_parser(bytes: &[u8]) {
    check_parser_of::<Blizzard>(bytes);
    check_parser_of::<School>(bytes);
}

fn check_parser_of<G: Game>(bytes: &[u8]) {
    let parsed = match G::Input::parse(bytes) {
        Ok(parsed) => parsed,
        Err(error) => {
            assert!(error.line >= 1 && error.column >= 1, "an error without a position: {error}");
            assert!(
                !error.to_string().contains(char::is_control),
                "an unprintable error: {error:?}"
            );
            return;
        }
    };
    let printed = parsed.input.to_string();
    let again = G::Input::parse(printed.as_bytes()).map(|again| again.input);
    assert_eq!(again.as_ref(), Ok(&parsed.input), "printing and parsing changed the input");

    let game = G::reference(&parsed.input);
    assert!(
        G::Reference::read(&printed).as_ref() == Some(&game),
        "the reference misreads:\n{printed}"
    );
    if let Some(plain) = str::from_utf8(bytes).ok().and_then(G::Reference::read) {
        assert!(plain == game, "the reference reads the bytes as another game than:\n{printed}");
    }
}
