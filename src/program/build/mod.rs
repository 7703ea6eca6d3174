//! Turns a source file into a command that runs it.

mod compile;
mod kept;
mod second;
mod tools;

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use self::compile::Recipe;
use self::kept::Kept;
pub use self::tools::Tool;
use self::tools::{Tools, shown};
use super::error::{Error, ToolTrouble};
use super::language::{Standing, Toolchain};
use super::notices::{Edit, Warning, gist};
use super::run::process::Launcher;
use super::scratch::Scratch;
use super::source::Source;

/// A program that is ready to run.
pub struct Built {
    /// `None` for a command.
    pub tool: Option<Tool>,
    pub launcher: Launcher,
}

/// The judge's build, and what it means that an earlier toolchain refused the program.
pub struct Accepted {
    pub built: Built,
    pub edit: Option<Edit>,
    pub warning: Option<Warning>,
}

/// A source file, and all that it takes to build it.
pub struct Builder {
    pub source: Source,
    /// It comes before what holds its folder, so that it ends first.
    kept: Kept,
    tools: Tools,
    scratch: Arc<Scratch>,
    memory_mb: u64,
    builds: AtomicUsize,
}

impl Builder {
    pub fn new(source: Source, scratch: Arc<Scratch>, memory_mb: u64) -> Builder {
        let tools = Tools::new(scratch.clone());
        Builder {
            source,
            kept: Kept::default(),
            tools,
            scratch,
            memory_mb,
            builds: AtomicUsize::new(0),
        }
    }

    /// Builds as the judge does, with the first of the toolchains that accepts the program.
    pub fn judges_build(&self) -> Result<Accepted, Error> {
        let toolchains = self.source.language.toolchains;
        let (mut refusal, mut trouble): (Option<(Tool, String)>, _) = (None, None);
        for toolchain in toolchains {
            if !(toolchain.is_tried)(refusal.as_ref().map(|(_, output)| output.as_str())) {
                continue;
            }
            let tool = match self.tools.locate(toolchain)? {
                Ok(tool) => tool,
                Err(ToolTrouble::Missing) => continue,
                Err(other) => {
                    trouble.get_or_insert(self.tool_error(toolchain, other));
                    continue;
                }
            };
            let optional = &[toolchain.static_link];
            match self.compile(&tool, Recipe { optional, ..Recipe::of(&self.source.text) }) {
                Ok(built) => return Ok(self.accepted(built, toolchain, refusal)),
                Err(Error::Compile { output, .. })
                    if refusal.is_none() || toolchain.has_last_word =>
                {
                    refusal = Some((tool, output));
                }
                Err(Error::Compile { .. }) => {}
                // It may only be too old to know this standard.
                Err(error @ Error::Tool { .. }) => _ = trouble.get_or_insert(error),
                Err(error) => return Err(error),
            }
        }
        let is_rival = |toolchain: &&Toolchain| matches!(toolchain.standing, Standing::Rival);
        let usual = toolchains.iter().find(is_rival).unwrap_or(&toolchains[0]);
        Err(match refusal {
            Some((tool, output)) => self.if_outdated(&tool, &output).unwrap_or_else(|| {
                Error::Compile { cause: self.source.cause_of_refusal(&output), output }
            }),
            None => trouble.unwrap_or_else(|| self.tool_error(usual, ToolTrouble::Missing)),
        })
    }

    fn accepted(
        &self,
        built: Built,
        used: &Toolchain,
        refusal: Option<(Tool, String)>,
    ) -> Accepted {
        let mut accepted = Accepted { built, edit: None, warning: None };
        let Some((refuser, output)) = refusal else { return accepted };
        let reason = gist(&output);
        if let Standing::Unoffered(edit) = used.standing {
            let line = self.source.line_of_error(&output);
            accepted.edit = Some(edit(&self.source.original, &reason, line));
        } else {
            let (refused, used) = (refuser.toolchain.name, used.name);
            accepted.warning = Some(Warning::OtherToolchain { refused, used, reason });
        }
        accepted
    }

    /// A quick build of another text, with more files. It must decide no verdict.
    pub fn hasty_build(
        &self,
        tool: &Tool,
        text: &str,
        extra: &[(&str, &str)],
    ) -> Result<Built, Error> {
        let recipe = Recipe { extra, ..Recipe::of(text) };
        let (last, others) = tool.toolchain.hasty.split_last().expect("the table has flags");
        for flags in others {
            match self.compile(tool, Recipe { flags, ..recipe }) {
                Err(Error::Compile { .. }) => {}
                result => return result,
            }
        }
        self.compile(tool, Recipe { flags: last, ..recipe })
    }

    /// The error for a program that failed with this output, if the tool is older than a judge's.
    pub fn if_outdated(&self, tool: &Tool, output: &str) -> Option<Error> {
        let judges = (tool.toolchain.tool.judges)(&self.source.original);
        let (found, least, output) = (shown(tool.version), shown(judges), output.to_owned());
        let trouble = ToolTrouble::Outdated { found, least, output };
        (tool.version < judges).then(|| self.tool_error(tool.toolchain, trouble))
    }

    fn tool_error(&self, toolchain: &Toolchain, trouble: ToolTrouble) -> Error {
        Error::Tool {
            name: toolchain.tool.names[0],
            trouble,
            install: self.source.language.install,
        }
    }
}
