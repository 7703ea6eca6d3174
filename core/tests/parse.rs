//! Reading and writing the judge's format.

mod common;

use common::*;
use shark_core::{Input, blizzard, school};

#[test]
fn printed_inputs_parse_back() {
    let mut rng = seeded(1);
    for size in (3..40).step_by(2) {
        let (b, s) = (mixed_blizzard(&mut rng, size, 5), mixed_school(&mut rng, size));
        for title in ["", "예제 입력 1 복사\n"] {
            assert_eq!(blizzard::Input::parse(format!("{title}{b}").as_bytes()).unwrap().input, b);
            assert_eq!(school::Input::parse(format!("{title}{s}").as_bytes()).unwrap().input, s);
        }
    }
}
