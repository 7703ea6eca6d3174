//! After any check, the user's files are as they were, and nothing is left running.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};

use crate::common::{BINARY, Folder, finish};
use crate::toolchains::installed;

const NINE: &str = "2 1\n1 0\n-1 1\n";

/// A folder with files that a solution might write, and a case that scores 9.
fn home() -> Folder {
    let folder = Folder::new();
    for name in ["input.txt", "output.txt", "trace.txt", "data/log.txt"] {
        folder.write(name, "mine");
    }
    folder.write("nine.in", NINE);
    folder
}

fn assert_untouched(folder: &Folder) {
    for name in ["input.txt", "output.txt", "trace.txt", "data/log.txt"] {
        assert_eq!(folder.read(name), "mine", "{name}");
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 6);
}

#[test]
fn files_in_an_absolute_folder_are_redirected_as_they_are_opened() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = home();
    let text = format!(
        "from pathlib import Path
HERE = Path({:?})
(HERE / 'trace.txt').write_text('trace')
print(len(open(Path(HERE) / 'input.txt').read().split()) + 3)",
        folder.path("")
    );
    let report = folder.write("main.py", text).json("check school main.py --cases nine.in");
    let lines = report["edits"].as_array().unwrap().iter().map(|edit| edit["lines"].clone());
    assert_eq!(
        (&report["verdict"], lines.collect()),
        (&json!("needs_edit"), json!([[3], [4]])),
        "{report}"
    );
    assert_untouched(&folder);
}

#[test]
fn a_command_changes_only_its_copy_of_the_folder() {
    if !installed(&["node"]) {
        return;
    }
    let folder = home();
    let text = "const fs = require('fs');
        for (const name of ['trace.txt', 'data/log.txt', 'new.txt']) fs.writeFileSync(`${__dirname}/${name}`, '');
        fs.writeFileSync(__dirname + '/output.txt', '9');";
    folder.write("main.js", text);
    for script in ["main.js".into(), folder.path("main.js")] {
        let report =
            folder.json(&format!("check school --cases nine.in -- node {}", script.display()));
        assert_eq!(report["verdict"], "needs_edit", "{report}");
    }
    assert_untouched(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn a_write_that_cannot_be_redirected_is_refused() {
    let folder = home();
    folder.write("main.sh", format!("echo > '{}' && echo 9", folder.path("trace.txt").display()));
    let ran = folder.run("check school --cases nine.in -- sh main.sh");
    assert!(ran.code == 2 && ran.err.contains("outside its scratch folder"), "{ran:?}");
    assert_untouched(&folder);
}

/// Sends a signal once the script has written `$TMPDIR/stuck`. Gives the exit code and the report.
fn interrupt(signal: &str, script: &str) -> (Option<i32>, Value) {
    let folder = Folder::new();
    folder.write("work/program.sh", script).write("temporary/.keep", "");
    let mut command = folder.command(BINARY);
    command.args("check school --json --jobs 1 --time-limit 100 -- sh program.sh".split(' '));
    command.current_dir(folder.path("work")).env("TMPDIR", folder.path("temporary"));
    let (child, started) = (command.spawn().unwrap(), Instant::now());
    let scratch = || fs::read_dir(folder.path("temporary")).unwrap().flatten();
    let stuck = loop {
        let id = scratch().find_map(|it| fs::read_to_string(it.path().join("stuck")).ok());
        match id.filter(|id| id.ends_with('\n')) {
            Some(id) => break id,
            None => assert!(started.elapsed().as_secs() < 60, "the script never got stuck"),
        }
        thread::sleep(Duration::from_millis(5));
    };
    let kill = |signal: &str, id: &str| {
        Command::new("sh").args(["-c", "kill $0 $1", signal, id]).output().unwrap().status.success()
    };
    assert!(kill(signal, &child.id().to_string()));
    let output = child.wait_with_output().unwrap();
    assert!(!kill("-0", stuck.trim()));
    assert_eq!(scratch().count(), 1);
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

const STUCK: &str = "echo $$ > $TMPDIR/stuck; exec sleep 100";

#[test]
fn a_run_cut_short_is_no_pass_and_leaves_nothing() {
    // Under `nohup` a child would ignore a hangup, as it should. A handler here gives it the default.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::new(AtomicBool::new(false)))
        .unwrap();
    for signal in ["-INT", "-QUIT", "-TERM", "-HUP"] {
        let (code, report) = interrupt(signal, STUCK);
        assert_eq!((code, &report["verdict"]), (Some(130), &json!("interrupted")), "{signal}");
    }
}

#[test]
fn ctrl_c_reports_the_find_so_far() {
    let (code, report) =
        interrupt("-INT", &format!("read n m; [ $n -lt 6 ] && echo 7 && exit; {STUCK}"));
    assert_eq!(
        (code, &report["actual"], &report["interrupted"]),
        (Some(1), &json!(7), &json!(true))
    );
}

#[test]
fn a_failed_write_leaves_no_half_file() {
    let folder = Folder::new();
    let limited = format!("trap '' XFSZ; ulimit -f 1; exec '{BINARY}' pack blizzard test");
    assert_eq!(finish(folder.command("sh").args(["-c", &limited]), b"").code, 2);
    assert_eq!(folder.run("pack blizzard test").code, 0);
    let count = shark_harness::Problem::Blizzard.sharp_set().len();
    assert_eq!(fs::read_dir(folder.path("test")).unwrap().count(), 2 * count);
}
