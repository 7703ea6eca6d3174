//! Finds the answer in what a program printed.

/// The last number, unless it is no integer: `12.0` and `1e3` are not read as 0 and 3.
pub fn last_number(output: &str) -> Option<i128> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    // Colour codes hold digits.
    let text = anstream::adapter::strip_str(output).to_string();
    let text = &text[..=text.rfind(is_digit)?];
    let before = text.trim_end_matches(is_digit);
    let magnitude: i128 = text[before.len()..].parse().ok()?;

    let unsigned = before.strip_suffix(['+', '-']).unwrap_or(before);
    let mantissa = unsigned.strip_suffix(['e', 'E']).or_else(|| before.strip_suffix('.'));
    if mantissa.is_some_and(|digits| digits.ends_with(is_digit)) {
        return None;
    }
    // A dash that ends a rule or a word, as in `----12`, is no sign.
    let joins = |letter: char| letter == '-' || letter.is_alphanumeric();
    let negative = before.ends_with('-') && !unsigned.ends_with(joins);
    Some(if negative { -magnitude } else { magnitude })
}

#[cfg(test)]
mod tests {
    use super::last_number;

    #[test]
    fn reads_the_last_integer() {
        for output in [
            "12",
            " \r\n12 \r\n\r\n",
            "1 2\n3 4\n12\n",
            "score=12.",
            "점수:12점",
            "score12",
            "-----12",
            "done...12",
            "\x1b[33m12\x1b[39m\n",
        ] {
            assert_eq!(last_number(output), Some(12), "{output:?}");
        }
        assert_eq!(last_number("3 -12"), Some(-12));
    }

    #[test]
    fn refuses_what_is_no_integer() {
        for output in ["", "NaN", "12.0", "0.12", "1e3", "1.5E+12", "7 1e-3", &"9".repeat(50)] {
            assert_eq!(last_number(output), None, "{output:?}");
        }
    }
}
