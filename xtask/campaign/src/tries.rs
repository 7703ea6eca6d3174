//! One try in a process of its own, where a hang or a crash is an outcome like any other.

use std::env;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

use anyhow::{Error, Result};
use shark_fuzz::{Checker, Target};
use shark_workers::{Aim, Failure};

/// Starts a copy of this program by the name that it was started under, which may be an emulator's script.
pub fn this_program() -> Command {
    Command::new(env::args_os().next().unwrap_or_default())
}

/// Gives `bytes` to a copy of this program.
pub fn fails(target: Target, aim: &Aim, bytes: &[u8]) -> Result<Option<Failure>> {
    let mut command = this_program();
    aim.tell(command.args(["try", target.name()]).env("RUST_BACKTRACE", "0"));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    child.stdin.take().map_or(Ok(()), |mut input| input.write_all(bytes))?;
    let output = child.wait_with_output()?;
    Ok(Failure::of(output.status, &String::from_utf8_lossy(&output.stderr)))
}

/// The copy's part.
pub fn try_standard_input(target: Target) -> Result<bool> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let checker = Checker::new(target, &Aim::from_environment()).map_err(Error::msg)?;
    checker.check(&checker.read(&bytes));
    Ok(true)
}
