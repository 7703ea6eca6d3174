//! Programs that do not end well by themselves.

use super::*;

const SHORT: Duration = Duration::from_millis(150);

fn shell(script: &str, stop: &'static AtomicBool) -> Program {
    let words = ["sh", "-c", script].map(OsString::from).to_vec();
    Program::build(&Given::Command(words), 200, stop).unwrap()
}

#[test]
fn each_runaway_gets_its_verdict() {
    for (script, limit, ending) in [
        ("while :; do :; done", SHORT, Ending::TimeLimit),
        ("sleep 100", SHORT, Ending::TimeLimit),
        ("exec >&- 2>&-; sleep 100", SHORT, Ending::TimeLimit),
        ("yes", PATIENCE, Ending::OutputLimit),
        ("yes >&2", PATIENCE, Ending::OutputLimit),
        ("yes > output.txt", PATIENCE, Ending::OutputLimit),
        ("kill -SEGV $$", PATIENCE, Ending::Killed("SIGSEGV".to_owned())),
        ("echo 1; exit 3", PATIENCE, Ending::Status(3)),
        ("echo 1", PATIENCE, Ending::Exited),
    ] {
        // None of them reads its input, which is more than a pipe would hold.
        let input = "1 ".repeat(100_000);
        let run = shell(script, &NEVER).first.run(&Request::new(&input, limit)).unwrap();
        assert_eq!(run.ending, ending, "{script}");
        assert!(run.stdout.len() + run.stderr.len() < 70_000);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    /// Starts a child, and a grandchild in a session of its own, and prints their ids.
    const FAMILY: &str = "read n; sleep 100 & echo $! >&2
        setsid sh -c 'sleep 100 & echo $! >&2; touch $TMPDIR/started; wait' &
        until [ -e $TMPDIR/started ]; do sleep 0.01; done;";

    #[track_caller]
    fn assert_gone(ids: &str) {
        assert_eq!(ids.lines().count(), 2, "{ids}");
        for id in ids.lines() {
            assert!(!Path::new("/proc").join(id).exists(), "process {id} is left");
        }
    }

    #[test]
    fn no_descendant_outlives_a_run() {
        static STOP: AtomicBool = AtomicBool::new(false);
        let exited = run(&shell(&format!("{FAMILY} echo 7"), &NEVER), "1\n");
        assert_eq!((&exited.ending, exited.answer), (&Ending::Exited, Some(7)));
        assert_gone(&exited.stderr);

        let program =
            shell(&format!("exec 2>$TMPDIR/ids; {FAMILY} touch $TMPDIR/ready; wait"), &STOP);
        let scratch = &program.home.scratch.path;
        let stopped = thread::scope(|scope| {
            let running = scope.spawn(|| program.first.run(&Request::new("1\n", PATIENCE)));
            while !scratch.join("ready").exists() && !running.is_finished() {
                thread::sleep(Duration::from_millis(5));
            }
            STOP.store(true, std::sync::atomic::Ordering::Relaxed);
            running.join().unwrap()
        });
        assert!(matches!(stopped, Err(Error::Interrupted)));
        assert_gone(&fs::read_to_string(scratch.join("ids")).unwrap());
    }

    #[test]
    fn memory_hogs_are_stopped() {
        // `tail` keeps its one endless line, and is a child of the shell.
        assert_eq!(run(&shell("tail /dev/zero; echo", &NEVER), "").ending, Ending::MemoryLimit);
        if installed(&["python3"]) {
            let text = "hog = []\nwhile True: hog.append([0] * int(input() if not hog else 10**6))";
            let program = try_build("a.py", text, 100).unwrap();
            assert_eq!(run(&program, "1").ending, Ending::MemoryLimit);
            assert_eq!(run(&program, &10_i64.pow(15).to_string()).ending, Ending::MemoryLimit);
        }
    }
}
