//! The answer on a line of words, such as `=> 9`, `정답: 9, 출력: 4` or `답은 9입니다`.

pub const ARROWS: [char; 7] = ['>', '=', '→', '⇒', '➡', '▶', '➔'];

/// Words that call a number the right answer,
const RIGHT: &[&str] = &[
    "ans",
    "answer",
    "correct",
    "expect",
    "expected",
    "right",
    "should",
    "답",
    "정답",
    "기대",
    "기댓값",
    "기대값",
    "예상",
    "올바른",
];
/// that call it some answer,
const NEUTRAL: &[&str] = &["out", "output", "result", "score", "출력", "결과", "점수", "결괏값"];
/// and that call it somebody's wrong one.
const WRONG: &[&str] = &[
    "actual",
    "got",
    "incorrect",
    "mine",
    "my",
    "wrong",
    "yours",
    "오답",
    "내",
    "제",
    "나의",
    "저의",
    "내답",
    "내출력",
    "코드",
    "틀린",
    "실제",
];
/// What may stand between a label and its number.
const FILLERS: &[&str] = &["is", "be"];
/// What Korean joins to a label,
const PARTICLES: &[&str] = &["", "은", "는", "이", "가", "의", "값", "값은"];
/// and to a number that is stated as a fact.
const ENDINGS: &[&str] = &["", "입니다", "이다", "임", "이에요", "예요", "이고", "인데"];

/// What a line says of the score.
#[derive(Debug, PartialEq, Eq)]
pub enum Claim {
    Nothing,
    Answer(u64),
    /// It gives several numbers, and does not say which is right.
    Unclear,
}

/// A number, with the text between it and the one before.
struct Clause<'a> {
    before: &'a str,
    /// `None` if it is no score: it has a sign, a point or another ending.
    number: Option<u64>,
}

pub fn claim(line: &str) -> Claim {
    let line = line.to_lowercase();
    let (clauses, rest) = clauses(&line);
    let (mut right, mut neutral) = (Vec::new(), Vec::new());
    for (index, clause) in clauses.iter().enumerate() {
        let is_last = index + 1 == clauses.len();
        let is_arrow = index == 0 && clause.before.contains(ARROWS) && !has_words(clause.before);
        let is_wrong = mentions(clause.before, WRONG) || is_last && mentions(rest, WRONG);
        if is_wrong || !is_arrow && !ends_in_label(clause.before) {
            continue;
        }
        let number = match clauses.get(index + 1).filter(|next| !has_words(next.before)) {
            // In `output 2: 9`, the 2 numbers the case.
            Some(next) if next.before.contains(':') || next.before.contains(ARROWS) => next.number,
            Some(_) => return Claim::Unclear,
            None => clause.number,
        };
        let is_right = is_arrow || mentions(clause.before, RIGHT);
        if is_right { right.extend(number) } else { neutral.extend(number) }
    }
    let mut numbers = if right.is_empty() { neutral } else { right };
    numbers.dedup();
    match numbers[..] {
        [] => Claim::Nothing,
        [score] => Claim::Answer(score),
        _ => Claim::Unclear,
    }
}

/// Whether a title says that the number below it is an answer.
pub fn announces_answer(title: &str) -> bool {
    let title = title.to_lowercase();
    (mentions(&title, RIGHT) || mentions(&title, NEUTRAL)) && !disowns_answer(&title)
}

/// Whether it says that that number is a wrong one.
pub fn disowns_answer(title: &str) -> bool {
    let title = title.to_lowercase();
    mentions(&title, WRONG) && ends_in_label(&title)
}

/// The clauses of a line, and the text after the last.
fn clauses(mut line: &str) -> (Vec<Clause<'_>>, &str) {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut clauses = Vec::new();
    while let Some(start) = line.find(is_digit) {
        let (before, rest) = line.split_at(start);
        let (digits, rest) = rest.split_at(rest.find(|it| !is_digit(it)).unwrap_or(rest.len()));
        let (ending, rest) =
            rest.split_at(rest.find(|it: char| !it.is_alphabetic()).unwrap_or(rest.len()));
        let is_score = ENDINGS.contains(&ending.strip_prefix('점').unwrap_or(ending))
            && !before.ends_with(['-', '.']);
        clauses.push(Clause { before, number: digits.parse().ok().filter(|_| is_score) });
        line = rest;
    }
    (clauses, line)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

fn has_words(text: &str) -> bool {
    words(text).next().is_some()
}

fn is_one_of(word: &str, labels: &[&str]) -> bool {
    labels.iter().any(|label| word.strip_prefix(label).is_some_and(|it| PARTICLES.contains(&it)))
}

fn mentions(text: &str, labels: &[&str]) -> bool {
    words(text).any(|word| is_one_of(word, labels))
}

fn ends_in_label(text: &str) -> bool {
    let last = words(text).rfind(|word| !FILLERS.contains(word));
    last.is_some_and(|word| [RIGHT, NEUTRAL, WRONG].iter().any(|labels| is_one_of(word, labels)))
}

#[cfg(test)]
mod tests {
    use super::{Claim, claim};

    #[test]
    fn the_right_answer_is_told_from_other_numbers() {
        for line in [
            "=> 9",
            "-> 9 (mine gives 4)",
            "Expected output: 9.",
            "정답: 9, 출력: 4",
            "출력 4 / 정답 9",
            "expected 9, got 4",
            "my answer is 4, but it should be 9",
            "답은 9입니다",
            "점수는 9점입니다.",
            "예제 출력: 9",
            "예제 출력 1: 9",
            "case 2 answer = 9",
        ] {
            assert_eq!(claim(line), Claim::Answer(9), "{line}");
        }
    }

    #[test]
    fn a_number_in_a_title_is_no_answer() {
        for line in [
            "답이 다르게 나오는 반례 1",
            "답이 7로 나옵니다",
            "wrong answer 2",
            "my output: 4",
            "내 코드 출력: 4",
            "the answer 4 is wrong",
            "transposed 3",
            "answer: -1",
            "the output differs in case 3",
        ] {
            assert_eq!(claim(line), Claim::Nothing, "{line}");
        }
    }

    #[test]
    fn two_answers_are_unclear() {
        for line in ["answer: 9 16", "답: 1,234", "score 9.5", "output 4, result 9"] {
            assert_eq!(claim(line), Claim::Unclear, "{line}");
        }
    }
}
