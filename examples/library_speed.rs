//! Calls one entry of the library on so many cases, for `cargo xtask bench` to time.

use shark_core::Engine as _;
use shark_core::school::{Engine, Input};
use sharkfuzz::{Games, Problem, compare_engine};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, entry, cases] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: library_speed compare_engine|counterexample CASES".into());
    };
    if entry == "compare_engine" {
        compare_engine::<Engine>(Games::seeded(77, cases.parse()?))
            .map_err(|find| find.to_string())?;
    } else {
        let parse = |text: &str| {
            <Input as shark_core::Input>::parse(text.as_bytes()).expect("it is valid").input
        };
        assert_eq!(
            Problem::School
                .counterexample(77, cases.parse()?, |text| Engine::default().solve(&parse(text))),
            None
        );
    }
    Ok(())
}
