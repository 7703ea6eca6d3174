//! Every message exists in both languages. The compiler sees that there are two strings; this sees
//! that the second is Korean and the first is not.

use std::fs;

use regex_lite::Regex;

use crate::common::{files, root};

#[test]
fn every_message_has_its_korean() {
    let literal = r#""((?:[^"\\]|\\[\s\S])*)""#;
    let message =
        Regex::new(&format!(r"\b(?:tr!\(\s*[\w.]+,|text\()\s*{literal},\s*{literal}")).unwrap();
    let (value, word) = (Regex::new(r"\{[^}]*\}|\\n").unwrap(), Regex::new("[A-Za-z]{3}").unwrap());
    let has_hangul = |text: &str| text.contains(|letter| ('가'..='힣').contains(&letter));

    let mut count = 0;
    for path in [files(&root().join("src")), files(&root().join("harness"))]
        .concat()
        .iter()
        .filter(|path| path.extension().is_some_and(|kind| kind == "rs"))
    {
        for found in message.captures_iter(&fs::read_to_string(path).unwrap()) {
            let (english, korean) = (&found[1], &found[2]);
            let has_words = word.is_match(&value.replace_all(english, ""));
            assert!(!has_hangul(english), "{}: {english}", path.display());
            assert!(
                has_hangul(korean) || !has_words,
                "{}: no Korean for {english:?}",
                path.display()
            );
            count += 1;
        }
    }
    assert!(count > 300, "only {count} messages were recognised");
}
