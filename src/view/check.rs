//! The report of `sharkfuzz check` on one program, for the terminal and as notes on the page.

use std::fmt::Write;

use shark_harness::lang::{text, tr};
use shark_harness::replay::Phase;

use super::finding::notes;
use super::place::{self, Note, Place};
use super::program::{cause, edit};
use super::report::{Report, style, verdict};
use super::terminal::{BOLD, aligned, escaped, warning};
use crate::check::{Diagnosis, Finding, OwnResult, Tried, Verdict};
use crate::program::Error;

/// Boards up to this size fit side by side on a screen.
const LARGEST_PICTURE: usize = 7;

impl Report<'_> {
    fn subject(&self) -> String {
        let toolchain =
            self.checked.finding.as_ref().map_or(self.checked.toolchain, |it| it.toolchain);
        let game = (!self.is_game_given).then(|| self.settings.game.name());
        [Some(&*self.file), game, toolchain].into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn terminal(&self) -> String {
        let (lang, style) = (self.lang, style(self.verdict()));
        let mut out: String = self
            .own_names
            .iter()
            .zip(&self.checked.own)
            .map(|(name, it)| self.own_case(name, it))
            .collect();
        let gap = if out.is_empty() { "" } else { "\n" };
        let (headline, subject) = (verdict(lang, self.verdict()), escaped(&self.subject()));
        let _ = writeln!(out, "{gap}{style}{headline}{style:#}: {subject}\n");
        if let Some(Error::Compile { output, cause: why }) = &self.unchecked {
            out += &(escaped(&output.lines().take(40).collect::<Vec<_>>().join("\n")) + "\n");
            let note =
                |why| format!("\n{}", aligned(&[(tr!(lang, "Cause", "원인"), cause(lang, why))]));
            return out + &why.as_ref().map(note).unwrap_or_default();
        }
        out += &self.checked.finding.as_ref().map_or_else(|| self.tried(), |it| self.finding(it));
        if !self.checked.edits.is_empty() {
            out += &(aligned(&self.edits()) + "\n");
        }
        for text in self.all_warnings() {
            let _ = writeln!(out, "{}", warning(lang, text));
        }
        let saved = self.saved.iter().map(|path| (tr!(lang, "Saved", "저장"), path.clone()));
        let repeat = (tr!(lang, "Repeat", "다시 실행"), self.repeat.clone());
        out + &aligned(&saved.chain([repeat]).collect::<Vec<_>>())
    }

    fn own_case(
        &self,
        name: &str,
        OwnResult { verdict: result, expected, actual }: &OwnResult,
    ) -> String {
        let (lang, style) = (self.lang, style(*result));
        let (words, scores) = match (result, actual) {
            (Verdict::Pass, _) => (text("right", "맞았습니다").get(lang), expected.to_string()),
            (Verdict::WrongAnswer, Some(actual)) => (
                verdict(lang, *result),
                tr!(lang, "expected {expected}, got {actual}", "정답 {expected}, 출력 {actual}"),
            ),
            _ => (verdict(lang, *result), tr!(lang, "expected {expected}", "정답 {expected}")),
        };
        format!("{name}: {style}{words}{style:#} ({scores})\n")
    }

    fn finding(&self, finding: &Finding) -> String {
        let (lang, input) = (self.lang, &finding.record.input);
        let places = place::places(lang, finding);
        let (label, mut notes) = (tr!(lang, "Input:", "반례:"), notes(self, finding));
        let mut parts = Vec::new();
        if let [only] = places[..]
            && only.location.other_game.is_none()
        {
            notes.extend(only.notes());
            parts.extend([Some(only.listing(&self.source)), only.picture()]);
        } else {
            for (number, place) in (1..).zip(&places) {
                let count = places.len();
                let heading = tr!(lang, "Mistake {number} of {count}", "실수 {number}/{count}");
                let notes = format!("{BOLD}== {heading} =={BOLD:#}\n{}", aligned(&place.notes()));
                parts.extend([Some(notes), Some(place.listing(&self.source)), place.picture()]);
            }
        }
        if places.len() <= 1 && places.iter().all(|place| place.pair().is_none()) {
            parts.push(self.game_picture(finding));
        }
        let parts: String =
            parts.iter().flatten().map(|it| format!("{}\n\n", it.trim_end())).collect();
        format!("{BOLD}{label}{BOLD:#}\n{input}\n{}\n{parts}", aligned(&notes))
    }

    /// Where the program's own boards show nothing: its named fault at work, or the right game.
    fn game_picture(&self, finding: &Finding) -> Option<String> {
        let (lang, input) = (self.lang, &finding.record.input);
        let model = finding.drawable().filter(|_| input.size() <= LARGEST_PICTURE);
        let location = finding.locations().iter().find(|it| it.other_game.is_none());
        // The fault only stands in for the program, so it is not drawn where that was not seen to go wrong.
        let is_seen_in = |phase: Phase| {
            location.is_none_or(|it| {
                !it.evidence.is_halt() && it.phase.map(Phase::key) == Some(phase.key())
            })
        };
        model.and_then(|model| super::trace::parting(lang, input, model, is_seen_in)).or_else(
            || {
                let round = location.and_then(|it| it.round).filter(|&round| round > 0);
                let is_right = finding.record.run.answer == Some(finding.record.expected.into());
                let is_explained = is_right
                    || !matches!(finding.diagnosis, Diagnosis::Named(_) | Diagnosis::Unnamed(_));
                (!is_explained).then(|| place::right_game(lang, input, round))
            },
        )
    }

    fn edits(&self) -> Vec<Note> {
        let label = tr!(self.lang, "Edit", "고칠 곳");
        self.checked.edits.iter().map(|it| (label.clone(), edit(self.lang, it))).collect()
    }

    /// What the page shows above the board.
    pub fn page_notes(&self, finding: &Finding, place: Option<Place>) -> Vec<Note> {
        let heading = (verdict(self.lang, finding.record.verdict).to_owned(), self.subject());
        let warning = |text: &String| (tr!(self.lang, "Warning", "경고"), text.clone());
        let warnings = self.all_warnings().map(warning).collect();
        let is_other_game = place.is_some_and(|it| it.location.other_game.is_some());
        let of_run = if is_other_game { Vec::new() } else { notes(self, finding) };
        let of_place = place.map(|it| it.notes()).unwrap_or_default();
        [vec![heading], of_run, of_place, self.edits(), warnings].concat()
    }

    fn tried(&self) -> String {
        let (lang, Tried { saved, sharp, generated, again, rival }) =
            (self.lang, self.checked.tried);
        let again_words = match rival {
            Some(name) => {
                tr!(
                    lang,
                    "{again} again under {name}",
                    "{name} 환경에서 다시 확인한 케이스 {again}개"
                )
            }
            None => tr!(
                lang,
                "{again} again under sanitizers",
                "새니타이저로 다시 확인한 케이스 {again}개"
            ),
        };
        let parts = [
            (saved, tr!(lang, "{saved} saved", "저장된 케이스 {saved}개")),
            (sharp, tr!(lang, "{sharp} from the sharp set", "엄선한 케이스 {sharp}개")),
            (generated, tr!(lang, "{generated} generated", "새로 생성한 케이스 {generated}개")),
            (again, again_words),
        ];
        let parts: Vec<String> =
            parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, part)| part).collect();
        let parts = if parts.is_empty() { tr!(lang, "none", "없음") } else { parts.join(", ") };
        let meaning = match self.verdict() {
            Verdict::NeedsEdit => text(
                "The answers were right, but a judge would reject the file as it stands.",
                "답은 모두 맞았지만, 이대로 제출하면 통과하지 못합니다.",
            ),
            Verdict::Interrupted => text(
                "The check was cut short, so this is no pass.",
                "검사를 끝내지 못했으므로 통과가 아닙니다.",
            ),
            _ => text(
                "That is no proof that the program is right.",
                "그렇다고 풀이가 옳다는 것이 증명되지는 않습니다.",
            ),
        };
        let meaning = meaning.get(lang);
        tr!(lang, "Cases passed: {parts}.\n{meaning}\n\n", "통과한 케이스: {parts}.\n{meaning}\n\n")
    }
}
