//! `cargo xtask catalogue`: the manual's page of faults.

use anyhow::Result;
use shark_harness::{Lang, Problem};
use xshell::Shell;

const PAGE: &str = "docs/faults.md";

pub fn run(sh: &Shell) -> Result<bool> {
    sh.write_file(PAGE, page())?;
    println!("wrote {PAGE}");
    Ok(true)
}

fn page() -> String {
    let opening = "<!-- Written by `cargo xtask catalogue` from harness/src/games/*/faults/. -->

# Faults

The mistakes that `sharkfuzz check` can name, alone or in pairs. `sharkfuzz trace --fault NAME` shows
one happen, and `cargo xtask fuzz --plant NAME` hunts it. Join names with a comma to combine faults
in different phases. `sharkfuzz faults GAME --lang ko` prints this list in Korean.
";
    opening.to_owned() + &Problem::ALL.map(section).concat()
}

fn section(game: Problem) -> String {
    let rows: String = game
        .faults()
        .iter()
        .map(|fault| {
            format!(
                "| `{}` | {} | {} |\n",
                fault.name,
                fault.mistake.get(Lang::En),
                fault.cure.get(Lang::En)
            )
        })
        .collect();
    format!("\n## {}\n\n| Name | The mistake | The cure |\n|---|---|---|\n{rows}", game.name())
}

#[test]
fn the_page_is_up_to_date() {
    let stored = std::fs::read_to_string(crate::root().join(PAGE)).unwrap();
    assert!(stored == page(), "run `cargo xtask catalogue`");
}
