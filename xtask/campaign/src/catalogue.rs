//! `cargo xtask catalogue`: the manual's page of faults.

use anyhow::Result;
use shark_harness::{Lang, Mistake, Problem};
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
    let parent = game.siblings().find(|&sibling| (sibling as usize) < game as usize);
    let inherited = parent.map(Problem::faults).unwrap_or_default();
    let lacks = |fault: &&Mistake| game.faults().iter().all(|own| own.name != fault.name);
    let lacking: Vec<_> =
        inherited.iter().filter(lacks).map(|it| format!("`{}`", it.name)).collect();
    let opening = parent.map(|parent| {
        format!("Those of `{}`, without {}, and with these:\n\n", parent.name(), lacking.join(", "))
    });
    let rows: String = game
        .faults()
        .iter()
        .filter(|own| !inherited.iter().any(|it| (it.name, it.cure) == (own.name, own.cure)))
        .map(|fault| {
            format!(
                "| `{}` | {} | {} |\n",
                fault.name,
                fault.mistake.get(Lang::En),
                fault.cure.get(Lang::En)
            )
        })
        .collect();
    let (name, opening) = (game.name(), opening.unwrap_or_default());
    format!("\n## {name}\n\n{opening}| Name | The mistake | The cure |\n|---|---|---|\n{rows}")
}
