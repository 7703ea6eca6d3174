//! Frames against the engines, and pictures against the catalogue.

use anstream::adapter::strip_str;
use shark_harness::replay::{Phase, Replay};
use shark_harness::{Case, Lang, Model, Problem};

use super::grid::width;
use super::parting;
use crate::view::page::of_replay;

#[test]
fn every_fault_has_a_picture_that_fits_a_report() {
    let faults = |game: Problem| game.faults().into_iter().map(move |fault| (game, fault));
    for (game, fault) in Problem::ALL.into_iter().flat_map(faults) {
        let model = Model::named(game, fault.name).unwrap();
        let catches = |case: &&Case| model.outcome(case) != Ok(case.answer());
        let case = game.sharp_set().iter().find(catches).expect(fault.name);
        for lang in [Lang::En, Lang::Ko] {
            let picture = parting(lang, case, &model, |_| true).expect(fault.name);
            let picture = strip_str(&picture).to_string();
            let about = format!("{}\n{picture}", fault.name);
            assert!(picture.lines().all(|line| width(line) <= 80), "{about}");
            assert!(case.size() > 7 || picture.lines().count() <= 17, "{about}");
            let in_english = |word: &[u8]| word.iter().all(u8::is_ascii_lowercase);
            assert_eq!(picture.as_bytes().windows(2).any(in_english), lang == Lang::En, "{about}");
        }
        let replay = Replay::new(Lang::En, case, Some(&model), None);
        let last = replay.frames(&model).last().unwrap();
        let ending = if let Phase::Halt(halt) = last.phase { Err(halt) } else { Ok(last.score) };
        assert_eq!(ending, model.outcome(case), "{}", fault.name);
    }
}

#[test]
fn frames_lead_to_the_right_score() {
    for case in
        Problem::ALL.into_iter().flat_map(Problem::sharp_set).filter(|case| case.work() < 100_000)
    {
        let replay = Replay::new(Lang::En, case, None, None);
        let frames: Vec<_> = replay.frames(&Model::right()).collect();
        assert!(frames.windows(2).all(|pair| pair[0].cells == pair[1].before), "{case}");
        let last = frames.last().unwrap();
        assert_eq!((last.phase, last.score), (Phase::End, case.answer()));
        assert!(replay.parting(&Model::right()).is_none(), "{case}");
    }
}

#[test]
fn a_note_cannot_end_the_data_or_swell_the_page() {
    let case = &Problem::School.sharp_set()[0];
    let hostile = "</script><!--\u{202e}".repeat(100_000);
    let page =
        of_replay(&Replay::new(Lang::En, case, None, None), &[(hostile.clone(), hostile)]).unwrap();
    assert_eq!(page.matches("</script").count(), 2);
    assert!(page.len() < 100_000 && !page.contains('\u{202e}'));
}
