//! Sees to it that what runs was built from today's source.
//!
//! Cargo rebuilds a crate when a file is newer than its last build. That misses a changed file with
//! an old date: one from an archive, or from another checkout that shares the folder of builds.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::instrument::COVERAGE;
use super::sources;

/// The folders of the code that is compared, and its packages. All others depend on those.
const COMPARED: [(&str, &str); 3] =
    [("core", "shark-core"), ("reference", "shark-reference"), ("harness", "shark-harness")];

/// Runs a build in `folder`, after removing from there what cargo would wrongly keep.
pub fn guarding<T>(
    sh: &Shell,
    root: &Path,
    folder: &Path,
    build: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let path = folder.join("campaign/sources.txt");
    let (before, built) = (
        fs::read_to_string(&path).unwrap_or_default(),
        path.metadata().and_then(|it| it.modified()),
    );
    let mut lines = format!("{COVERAGE:?}\n");
    let mut is_stale = !before.starts_with(&lines);
    for (name, _) in COMPARED {
        for file in sources(&root.join(name))? {
            let mut hasher = DefaultHasher::new();
            fs::read(&file)?.hash(&mut hasher);
            let line = format!("{:016x} {}\n", hasher.finish(), file.strip_prefix(root)?.display());
            let changed = file.metadata()?.modified()?;
            is_stale |=
                !before.contains(&line) && built.as_ref().is_ok_and(|&built| changed <= built);
            lines += &line;
        }
    }
    if is_stale {
        let packages = COMPARED.iter().flat_map(|(_, package)| ["--package", package]);
        cmd!(sh, "cargo clean --quiet --profile campaign --target-dir {folder} {packages...}")
            .quiet()
            .run()?;
    }
    // Before, since the build may be cut short, and after, for the date.
    sh.write_file(&path, &lines)?;
    let result = build();
    sh.write_file(&path, &lines)?;
    result
}

#[test]
fn a_changed_file_with_an_old_date_is_built() -> Result<()> {
    let sh = Shell::new()?;
    let scratch = sh.create_temp_dir()?;
    let (root, folder) = (scratch.path(), scratch.path().join("target"));
    sh.change_dir(root);
    let members = COMPARED.map(|(name, _)| name);
    sh.write_file(
        "Cargo.toml",
        format!("workspace.members = {members:?}\nprofile.campaign.inherits = 'dev'"),
    )?;
    for (name, package) in COMPARED {
        sh.write_file(format!("{name}/Cargo.toml"), format!("package.name = '{package}'"))?;
        sh.write_file(format!("{name}/src/lib.rs"), "")?;
    }
    let build = cmd!(sh, "cargo build --quiet --offline --profile campaign --target-dir {folder}");
    let builds = || guarding(&sh, root, &folder, || Ok(build.output().is_ok()));
    assert!(builds()?);
    sh.write_file("core/src/lib.rs", "no Rust")?;
    fs::File::options()
        .write(true)
        .open(root.join("core/src/lib.rs"))?
        .set_modified(std::time::UNIX_EPOCH)?;
    assert!(build.output().is_ok(), "cargo has learnt to see this by itself");
    assert!(!builds()?);
    Ok(())
}
