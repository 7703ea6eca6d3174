//! The slips that one line of a program can have.

/// Each token, and what it may turn into.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!=", ">=", "<="]),
    ("!=", &["==", ">"]),
    ("===", &["!==", ">="]),
    ("!==", &["===", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("**", &["*"]),
    ("+=", &["=", "-="]),
    ("-=", &["+="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("while", &["if"]),
];
/// Names that people mix up.
const TWINS: &[[&str; 2]] = &[
    ["i", "j"],
    ["r", "c"],
    ["x", "y"],
    ["nr", "nc"],
    ["nx", "ny"],
    ["dr", "dc"],
    ["dx", "dy"],
    ["row", "col"],
];

/// Words, runs of operator signs, and single other characters.
pub fn tokens(line: &str) -> Vec<&str> {
    let class = |letter: char| match letter {
        _ if letter.is_alphanumeric() || letter == '_' => Some(0),
        '<' | '>' | '=' | '!' | '+' | '-' | '*' | '&' | '|' | '/' => Some(1),
        _ => None,
    };
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let is_other = |next| class(first).is_none() || class(next) != class(first);
        let length = first.len_utf8();
        let length = rest[length..].find(is_other).map_or(rest.len(), |more| length + more);
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}

/// Every way to change one token of a line, or to leave its statement out.
pub fn mutations(line: &str, is_python: bool) -> Vec<String> {
    let (tokens, mut all) = (tokens(line), Vec::new());
    let is_comment = |token: &&str| *token == "#" || !is_python && ["//", "/*"].contains(token);
    for (index, &token) in tokens.iter().take_while(|it| !is_comment(it)).enumerate() {
        let swaps = SWAPS.iter().filter(|swap| swap.0 == token).flat_map(|swap| swap.1);
        let twins = TWINS.iter().filter(|twins| twins.contains(&token)).flatten();
        let numbers = token.parse::<i32>().into_iter().flat_map(|it| [it - 1, it + 1]);
        let words = swaps.chain(twins.filter(|&&twin| twin != token)).map(|&it| it.to_owned());
        for new in words.chain(numbers.map(|number| number.to_string())) {
            all.push([tokens[..index].concat(), new, tokens[index + 1..].concat()].concat());
        }
    }
    let (code, indent) = (line.trim(), &line[..line.len() - line.trim_start().len()]);
    let is_statement = if is_python { !code.ends_with(':') } else { code.ends_with(';') };
    if is_statement && code.starts_with(char::is_alphabetic) {
        all.push(format!("{indent}{}", if is_python { "pass" } else { ";" }));
    }
    all
}
