//! `cargo xtask bench`: times the core and then the commands, alone or beside those of another commit.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::build::Build;

#[derive(clap::Args)]
pub struct Args {
    /// Time only the rows that match this regular expression, such as "school N=20"
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// Measure each side of each family this long, over all passes
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0)]
    time: f64,
    /// Time this commit too, in the same run
    #[arg(long, value_name = "COMMIT")]
    against: Option<String>,
}

/// The benchmark as a package of its own, which can depend on two cores.
const TWO_CORES: &str = r#"
workspace.exclude = ["earlier"]
package = { name = "two-cores", edition = "2024" }
bench = [{ name = "engines", path = "../../core/benches/engines.rs", harness = false }]
features = { default = ["against"], against = [] }

[dependencies]
earlier-core = { package = "shark-core", path = "earlier/core" }
shark-core.path = "../../core"
shark-reference.path = "../../reference"
cpu-time = "1"
rand = { version = "0.9", default-features = false }
rand_pcg = "0.9"
regex-lite = "0.1"
"#;

pub fn run(Args { filter, time, against }: Args, sh: &Shell) -> Result<bool> {
    let mut manifest = "core/Cargo.toml";
    if let Some(commit) = &against {
        let files = cmd!(sh, "git archive {commit} Cargo.toml core reference").quiet().output();
        let files = files.with_context(|| format!("{commit} is no commit of this repository"))?;
        sh.remove_path("target/bench/earlier")?;
        let earlier = sh.create_dir("target/bench/earlier")?;
        cmd!(sh, "tar -xmf - -C {earlier}").stdin(files.stdout).quiet().run()?;
        // Cargo cannot lock two packages of one name and version.
        let core = sh.read_file(earlier.join("core/Cargo.toml"))?;
        let core = core.replacen("version.workspace = true", "version = '0.0.0'", 1);
        sh.write_file(earlier.join("core/Cargo.toml"), core)?;
        sh.copy_file("Cargo.lock", "target/bench")?;
        manifest = "target/bench/Cargo.toml";
        sh.write_file(manifest, TWO_CORES)?;
    }
    let bench = cmd!(sh, "cargo bench --quiet --manifest-path {manifest} --bench engines");
    let time = time.to_string();
    let core = Command::from(bench.args(["--", &filter, &time])).status()?;
    let (grading, against) = (
        Build::Grading.run(sh)?.program("grading")?,
        against.map(|commit| format!("--against={commit}")),
    );
    let commands = Command::from(cmd!(sh, "{grading} bench {against...} -- {filter}")).status()?;
    // Each ends with 1 if it has no row to time.
    let codes = [core.code(), commands.code()];
    ensure!(codes.iter().all(|code| matches!(code, Some(0 | 1))), "a benchmark failed");
    ensure!(codes.contains(&Some(0)), "no row matches {filter:?}");
    Ok(true)
}
