//! Forks for each case, before any of the solution has run.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{exit, ExitStatus};

extern "C" {
    fn fork() -> i32;
    fn waitpid(child: i32, status: *mut i32, options: i32) -> i32;
}

#[used]
#[link_section = ".init_array"]
static START: extern "C" fn() = start;

extern "C" fn start() {
    if std::env::var_os("SHARKFUZZ_SERVES").is_some() && serve().is_err() {
        exit(1);
    }
}

/// Only a child returns without an error.
fn serve() -> io::Result<()> {
    let mut requests = File::open(".sharkfuzz-requests")?;
    let mut replies = File::options().write(true).open(".sharkfuzz-replies")?;
    let mut status = 0;
    loop {
        let ended = ExitStatus::from_raw(status);
        let code = ended.code().unwrap_or(-ended.signal().unwrap_or(0));
        replies.write_all(format!("{code}\n").as_bytes())?;
        requests.read_exact(&mut [0])?;
        // SAFETY: there is one thread before `main`, and `status` outlives the call.
        match unsafe { fork() } {
            0 => return Ok(()),
            child if child > 0 && unsafe { waitpid(child, &mut status, 0) } > 0 => {}
            _ => return Err(io::Error::last_os_error()),
        }
    }
}
