//! The build that must agree with the judge's: one with sanitizers, or the rival interpreter.

use std::process::Command;
use std::time::Duration;

use super::compile::Recipe;
use super::tools::Tool;
use super::{Builder, Built};
use crate::program::error::{Error, ToolTrouble};
use crate::program::language::{Sanitizers, Standing, Toolchain};
use crate::program::notices::{Warning, gist};
use crate::program::run::{Ending, sanitizer};

/// The sanitizers start in milliseconds, or on some systems never.
const START_TIME: Duration = Duration::from_secs(4);
/// For shadow memory, and for freed blocks that are held back.
const SANITIZER_HEADROOM_MB: u64 = 512;

/// The build, if there is one, and what it leaves unchecked.
type Second = (Option<Built>, Option<Warning>);

impl Builder {
    /// The second build for a program that `first` has accepted.
    pub fn second_build(&self, first: &'static Toolchain) -> Result<Second, Error> {
        let is_rival =
            |it: &&Toolchain| matches!(it.standing, Standing::Rival) && it.name != first.name;
        let rival = self.source.language.toolchains.iter().find(is_rival);
        match (first.sanitizers, rival) {
            (Some(sanitizers), _) => match self.tools.locate(first)? {
                Ok(tool) => self.sanitized(&tool, sanitizers),
                Err(_) => Ok((None, None)),
            },
            (None, Some(rival)) => self.rival(first, rival),
            (None, None) => Ok((None, None)),
        }
    }

    fn rival(&self, first: &Toolchain, rival: &'static Toolchain) -> Result<Second, Error> {
        let built = match self.tools.locate(rival)? {
            Ok(tool) => self.compile(&tool, Recipe::of(&self.source.text)),
            Err(trouble) => Err(self.tool_error(rival, trouble)),
        };
        let warning = match built {
            Ok(built) => return Ok((Some(built), None)),
            Err(Error::Tool { trouble: ToolTrouble::Missing, .. }) => return Ok((None, None)),
            Err(Error::Tool { name, trouble, .. }) => Warning::UnusableRival { name, trouble },
            Err(Error::Compile { output, .. }) => Warning::OtherToolchain {
                refused: rival.name,
                used: first.name,
                reason: gist(&output),
            },
            Err(error) => return Err(error),
        };
        Ok((None, Some(warning)))
    }

    fn sanitized(&self, tool: &Tool, sanitizers: Sanitizers) -> Result<Second, Error> {
        let reason = match self.that_starts(tool, sanitizers.flags, sanitizers.optional)? {
            Ok(built) => return Ok((Some(built), None)),
            Err(reason) => reason,
        };
        Ok(match self.that_starts(tool, sanitizers.fallback, sanitizers.optional)? {
            Ok(built) => (Some(built), Some(Warning::NoSanitizers { reason })),
            Err(reason) => (None, Some(Warning::NoSecondBuild { reason })),
        })
    }

    /// A sanitized build that has been seen to reach the program, or else why it does not.
    fn that_starts(
        &self,
        tool: &Tool,
        flags: &str,
        optional: &[&str],
    ) -> Result<Result<Built, String>, Error> {
        let mut built =
            match self.compile(tool, Recipe { flags, optional, ..Recipe::of(&self.source.text) }) {
                Ok(built) => built,
                Err(Error::Compile { output, .. }) => return Ok(Err(gist(&output))),
                Err(Error::Tool { trouble: ToolTrouble::Broken(reason), .. }) => {
                    return Ok(Err(reason));
                }
                Err(error) => return Err(error),
            };
        let launcher = &mut built.launcher;
        launcher.is_sanitized = true;
        launcher.memory_mb = launcher.memory_mb.saturating_add(SANITIZER_HEADROOM_MB);
        let mut start = Command::new(&launcher.run[0]);
        start.env_clear().envs(launcher.environment.clone()).envs(sanitizer::options(false));
        start.env("SHARKFUZZ_START_ONLY", "1");
        let run = self.tools.run(start, START_TIME)?;
        Ok(match run.ending {
            Ending::Exited => Ok(built),
            ending if ending.is_runaway() => Err(format!("no start in {} s", START_TIME.as_secs())),
            _ => Err(gist(&run.stderr)),
        })
    }
}
