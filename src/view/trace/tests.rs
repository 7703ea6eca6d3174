//! Frames against the engines, and pictures against the catalogue.

use anstream::adapter::strip_str;
use shark_core::{Engine as _, Input as _};
use shark_harness::cases::sharp;
use shark_harness::cases::{Limits, seeded};
use shark_harness::fault::{Model, catalogue};
use shark_harness::game::Game;
use shark_harness::games::{blizzard::Blizzard, school::School};
use shark_harness::lang::Lang;
use shark_harness::replay::{Phase, Replay};

use super::grid::width;
use super::parting;
use crate::view::page::page;

fn every_fault_has_a_picture<G: Game>() {
    let cases = sharp::cases::<G>();
    let mut engine = G::Engine::default();
    for fault in catalogue::<G>() {
        let model = Model::<G>::named(fault.name).unwrap();
        let catches = |case: &G::Input| model.outcome(case) != Ok(engine.solve(case));
        // As in a hunt: the sharp set, then seeded cases.
        let seeded = (0..500).map(|index| seeded::<G>(0, index, Limits::Judge));
        let case = &cases.iter().cloned().chain(seeded).find(catches).expect(fault.name);
        for lang in [Lang::En, Lang::Ko] {
            let picture = parting(lang, case, &model).expect(fault.name);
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
fn every_blizzard_fault_has_a_picture_that_fits_a_report() {
    every_fault_has_a_picture::<Blizzard>();
}

#[test]
fn every_school_fault_has_a_picture_that_fits_a_report() {
    every_fault_has_a_picture::<School>();
}

fn frames_lead_to_the_right_score<G: Game>() {
    for case in sharp::cases::<G>().iter().filter(|case| G::work(case) < 100_000) {
        let replay = Replay::<G>::new(Lang::En, case, None, None);
        let frames: Vec<_> = replay.frames(&Model::right()).collect();
        assert!(frames.windows(2).all(|pair| pair[0].cells == pair[1].before), "{case}");
        let last = frames.last().unwrap();
        assert_eq!((last.phase, last.score), (Phase::End, G::Engine::default().solve(case)));
        assert!(replay.parting(&Model::right()).is_none(), "{case}");
    }
}

#[test]
fn frames_follow_each_other_to_the_right_score() {
    frames_lead_to_the_right_score::<Blizzard>();
    frames_lead_to_the_right_score::<School>();
}

#[test]
fn a_note_cannot_end_the_data_or_swell_the_page() {
    let case = &sharp::cases::<School>()[0];
    let hostile = "</script><!--\u{202e}".repeat(100_000);
    let page = page::<School>(Lang::En, case, None, &[(hostile.clone(), hostile)]).unwrap();
    assert_eq!(page.matches("</script").count(), 2);
    assert!(page.len() < 100_000 && !page.contains('\u{202e}'));
}
