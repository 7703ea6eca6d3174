//! A compiler that stays started, so that a second build costs a quarter of the first.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use super::tools::{COMPILE_TIME, Tool, Tools, beside};
use crate::program::error::Error;
use crate::program::os::Pipes;
use crate::program::run::process::Streams;
use crate::program::run::server::Server;
use crate::program::run::{Ending, Run};

#[derive(Default)]
pub struct Kept(Mutex<Option<(Server, Streams)>>);

impl Kept {
    /// Runs a compiler's arguments in a build's folder. `None` if the tool cannot be kept, or has ended.
    pub fn compile(
        &self,
        tools: &Tools,
        tool: &Tool,
        folder: &Path,
        arguments: &[OsString],
    ) -> Result<Option<Run>, Error> {
        let mut slot = self.0.lock().unwrap();
        let started = match slot.take() {
            None => start(tools, tool, folder.parent().unwrap_or(folder))?,
            running => running,
        };
        let Some((server, streams)) = started else { return Ok(None) };
        let lines = folder.file_name().into_iter().chain(arguments.iter().map(|it| &**it));
        streams.load(&lines.map(|it| it.to_string_lossy() + "\n").collect::<String>())?;
        let (run, server) = tools.within(COMPILE_TIME, |limits| server.run(&streams, limits))?;
        *slot = server.map(|server| (server, streams));
        match run.ending {
            Ending::Interrupted => Err(Error::Interrupted),
            _ => Ok((slot.is_some() || run.ending.is_runaway()).then_some(run)),
        }
    }
}

/// It runs in the folder that holds the builds.
fn start(tools: &Tools, tool: &Tool, home: &Path) -> Result<Option<(Server, Streams)>, Error> {
    let Some(kept) = tool.toolchain.kept_compiler.filter(|_| Pipes::EXIST) else { return Ok(None) };
    let Some(launcher) = beside(&tool.path, kept.launcher) else { return Ok(None) };
    let (name, text) = kept.file;
    fs::write(home.join(name), text)?;
    let mut command = Command::new(launcher);
    command.args(kept.flags.split_whitespace()).arg(name).current_dir(home);
    command.env("LC_ALL", tool.toolchain.locale);
    let streams = Streams::new()?;
    let server = tools
        .within(COMPILE_TIME, |limits| Server::start(command, home, None, &streams, limits))?;
    Ok(Some((server, streams)))
}
