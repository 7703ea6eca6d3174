//! The parser's check. The fast reader and the tolerant one must accept and refuse what a
//! plain one does, and blame the same place.

mod neighbours;
mod plain;
mod texts;

use shark_core::{Input as _, InputError, ParseError, Parsed};

use self::plain::{Refusal, Text};
pub use self::texts::{Mutator, seeded, text_of};
use crate::game::{Fuzzed, Game, Number, Reference, Rules, Variant};
use crate::problem::{Case, Problem, with_game};

/// Only up to so many bytes is a valid text also read in the slow ways. Longer ones meet the tolerant
/// reader whenever they are untidy.
const READ_AGAIN: usize = 1 << 14;
/// The fast reader leaves longer numbers to the tolerant reader.
const FAST_READERS_LARGEST: i64 = 99_999;

/// Checks what the parser makes of a text, as an input of each game.
///
/// # Errors
/// The first thing that it gets wrong.
pub fn check(bytes: &[u8]) -> Result<(), String> {
    let decoded = plain::decode(bytes);
    let text = Text::new(&decoded, bytes.len());
    for line in decoded.split(['\n', '\r']).take(3) {
        let words = Text::new(line, 0);
        same("`is_title`", shark_core::is_title(line), words.starts_with_title())?;
        same("`numbers_on`", shark_core::numbers_on(line), words.numbers())?;
    }
    // `bomb` has the very parser of `school`.
    for problem in [Problem::Blizzard, Problem::School, Problem::Maze] {
        let is_accepted = with_game!(problem, |variant| check_as(problem, variant, bytes, &text))
            .map_err(|what| format!("as {}: {what}", problem.name()))?;
        if is_accepted && bytes.len() > READ_AGAIN {
            break;
        }
    }
    Ok(())
}

/// Tells whether the text is an input of the problem.
fn check_as<G: Game>(
    problem: Problem,
    variant: &Variant<G>,
    bytes: &[u8],
    text: &Text,
) -> Result<bool, String> {
    let (rules, parsed) = (variant.rules, problem.parse(bytes));
    if bytes.len() <= READ_AGAIN {
        check_constructor::<G>(rules, text)?;
    }
    let (numbers, Parsed { input: case, title_lines }) = match (text.read::<G>(rules), parsed) {
        (Ok((numbers, titles)), Ok(parsed)) => {
            same("the lines of titles", &parsed.title_lines, &titles)?;
            (numbers, parsed)
        }
        (Err(expected), Err(error)) => return same_refusal(error, &expected).map(|()| false),
        (Ok(_), Err(error)) => return Err(format!("it refuses a valid text: {error}")),
        (Err(refusal), Ok(_)) => return Err(format!("it accepts a text that has, at {refusal}")),
    };

    let input = G::Input::from_numbers(rules, &numbers).and_then(Result::ok);
    if input.as_ref() != Some(case.input::<G>()) {
        return Err("it reads another game than the text holds".into());
    }
    let printed = case.to_string();
    if printed != plain::write(&numbers) {
        return Err("it prints another game than it has read".into());
    }
    let input = case.input::<G>();
    same("the judge's limits", input.check_judge_limits(), input.check_limits_plainly())?;
    if bytes.len() <= READ_AGAIN {
        check_both_readers::<G>(rules, &case, &printed, &numbers)?;
        if printed.as_bytes() == bytes {
            neighbours::check::<G>(rules, &printed, &numbers)?;
        }
        check_reference::<G>(&case, &printed, title_lines.is_empty().then_some(bytes))?;
    }
    Ok(true)
}

/// Each reader alone, on the game as it is printed.
fn check_both_readers<G: Game>(
    rules: Rules<G>,
    case: &Case,
    printed: &str,
    numbers: &[i64],
) -> Result<(), String> {
    // The fast reader takes no comma, so one at the end hands a text to the tolerant reader.
    if !case
        .problem()
        .parse(format!("{printed},").as_bytes())
        .is_ok_and(|again| again.input == *case)
    {
        return Err("the tolerant reader misreads the game as it is printed".into());
    }
    let must_take = numbers.iter().all(|&number| number <= FAST_READERS_LARGEST);
    let line_end = ["\n", "\r\n", " \n"][printed.len() % 3];
    for text in [&printed.replace('\n', line_end), printed.trim_end()] {
        match G::Input::parse_fast(rules, text.as_bytes()) {
            None if must_take => {
                return Err("the fast reader refuses the game as it is printed".into());
            }
            Some(input) if input != *case.input::<G>() => {
                return Err("the fast reader misreads the game as it is printed".into());
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_reference<G: Game>(
    case: &Case,
    printed: &str,
    bytes: Option<&[u8]>,
) -> Result<(), String> {
    let problem = case.problem();
    // The reference reads only the original problem's text, and only plain numbers.
    let read = |text: &str| G::Reference::read(text).filter(|_| problem == Problem::of::<G>());
    let texts = [Some(printed), bytes.and_then(|bytes| str::from_utf8(bytes).ok())];
    if texts
        .into_iter()
        .flatten()
        .filter_map(read)
        .any(|game| game != G::reference(case.input::<G>()))
    {
        return Err("the reference reads another game".into());
    }
    Ok(())
}

/// `Input::new` has the parser's limits, so it gets the text's numbers too.
fn check_constructor<G: Game>(rules: Rules<G>, text: &Text) -> Result<(), String> {
    let Some(numbers) = text.numbers() else { return Ok(()) };
    let Some(made) = G::Input::from_numbers(rules, &numbers) else { return Ok(()) };
    let out_of_range = |index: usize| {
        let number @ Number { field, min, max } = G::Input::next_number(rules, &numbers[..index])?;
        let value = numbers[index];
        (!number.allows(value)).then_some(InputError::OutOfRange { field, value, min, max })
    };
    let wrong_count = || {
        let expected = (numbers[0] * numbers[0]) as usize;
        let found = numbers.len() - 2 - 2 * G::Input::pairs(numbers[1] as usize);
        (found != expected).then_some(InputError::CellCount { expected, found })
    };
    let expected = (0..2)
        .find_map(out_of_range)
        .or_else(wrong_count)
        .or_else(|| (2..numbers.len()).find_map(out_of_range));
    same("the error of `Input::new`", made.err(), expected)
}

fn same_refusal(error: ParseError, right: &Refusal) -> Result<(), String> {
    let message = error.to_string();
    let ParseError { line, column, found, expected, title_lines, .. } = error;
    let refusal = Refusal { place: (line, column), found, expected, title_lines };
    same("the lines of titles", &refusal.title_lines, &right.title_lines)?;
    if refusal != *right {
        Err(format!("it refuses at {refusal}, and not at {right}"))
    } else if message.contains(char::is_control) {
        Err(format!("its error cannot be printed: {message:?}"))
    } else {
        Ok(())
    }
}

fn same<T: PartialEq + std::fmt::Debug>(what: &str, actual: T, expected: T) -> Result<(), String> {
    if actual == expected {
        Ok(())
    } else {
        Err(format!("{what}: {actual:?}, and not {expected:?}"))
    }
}
