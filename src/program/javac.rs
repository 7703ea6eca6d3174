//! Keeps `javac` started. Its first build takes a second, and each later one a fifth of that.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::process::{Limits, Streams};
use super::run::{Ending, Run};
use super::server::Server;

const SOURCE: (&str, &str) = ("Javac.java", include_str!("runtimes/Javac.java"));

pub struct Javac {
    /// `None` once it has died, as it does at once before Java 11.
    server: Option<Server>,
    streams: Streams,
}

impl Javac {
    /// `command` runs `java`, in the folder that holds the builds. `words` is a command of `javac`.
    pub fn start(
        mut command: Command,
        home: &Path,
        words: &[OsString],
        limits: &Limits,
    ) -> Option<Javac> {
        fs::write(home.join(SOURCE.0), SOURCE.1).ok()?;
        let options = words.iter().filter_map(|word| word.to_str()?.strip_prefix("-J"));
        command.args(options).arg(SOURCE.0).current_dir(home);
        let streams = Streams::new().ok()?;
        Some(Javac {
            server: Server::start(&mut command, home, None, &streams, limits).ok(),
            streams,
        })
    }

    /// What a command of `javac` would do in one of those builds' folders, if it is still there.
    pub fn run(&mut self, folder: &str, words: &[OsString], limits: &Limits) -> Option<Run> {
        let argument = |word: &str| match word {
            "." => format!("{folder}\n"),
            _ if word.ends_with(".java") => format!("{folder}/{word}\n"),
            _ => format!("{word}\n"),
        };
        let words = words[1..].iter().filter_map(|word| word.to_str());
        let input: String = words.filter(|word| !word.starts_with("-J")).map(argument).collect();
        self.streams.load(&input).ok()?;
        let (run, server) = self.server.take()?.run(&self.streams, limits).ok()?;
        self.server = server;
        let stderr = run.stderr.replace(&format!("{folder}/"), "");
        (self.server.is_some() || run.ending == Ending::Interrupted)
            .then_some(Run { stderr, ..run })
    }
}
