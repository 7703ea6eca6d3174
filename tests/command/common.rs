//! A folder to run the command in.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{fs, thread};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sharkfuzz");

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Folder {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A program that runs here, in an English locale.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs `sharkfuzz` with these space-separated arguments.
    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe(arguments, "")
    }

    /// The same with `--json`, and the object that it prints.
    #[cfg(unix)]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        let ran = self.run(&arguments.replacen(' ', " --json ", 1));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
    }

    /// Copies in a file of tests/solutions.
    #[cfg(unix)]
    pub fn solution(&self, from: &str, to: &str) -> &Folder {
        self.write(
            to,
            fs::read(format!("{}/tests/solutions/{from}", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        )
    }

    /// The same, with some of its text replaced.
    #[cfg(unix)]
    pub fn edited(&self, from: &str, to: &str, edits: &[[&str; 2]]) -> &Folder {
        let text = edits.iter().fold(self.solution(from, to).read(to), |text, [old, new]| {
            assert!(text.contains(old), "{from} lacks {old:?}");
            text.replace(old, new)
        });
        self.write(to, text)
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        // Not every system takes its language from the environment.
        let lang = if arguments.contains("--lang") { "" } else { "--lang en" };
        finish(
            self.command(BINARY).args(lang.split_whitespace()).args(arguments.split_whitespace()),
            input.as_ref(),
        )
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The command may rightly stop reading early.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
