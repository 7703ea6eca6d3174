//! What the parser's fuzz target checks. It lives here so that tests run it too.

use shark_core::Input;

use crate::game::{Game, Reference};
use crate::games::{blizzard::Blizzard, school::School};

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
