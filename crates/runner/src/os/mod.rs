//! All that differs between operating systems.

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

use std::io::{self, PipeReader, PipeWriter};
use std::process::Command;

#[cfg(target_os = "linux")]
pub(crate) use system::lower_limit;
pub(crate) use system::{
    Probe, Process, detach, disk, give_up_signal_stack, leave, limit_memory, outlive_interrupts,
    replace_with, set_mode, take_channel,
};

/// Names the folder for temporary files.
pub(crate) const TEMP_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// All that a worker keeps of the environment. Windows finds its own parts, and DLLs, by these.
pub(crate) const WORKER_VARIABLES: &[&str] =
    if cfg!(windows) { &["SystemRoot", "SystemDrive", "windir", "PATH"] } else { &[] };

/// How to get a linker, and the system's libraries with it.
pub(crate) const HOW_TO_GET_A_LINKER: &str = if cfg!(windows) {
    "install Visual Studio's Build Tools, with \"Desktop development with C++\"; \
     or run `rustup default stable-gnu`, for a Rust that brings its own"
} else if cfg!(target_os = "macos") {
    "run `xcode-select --install`"
} else {
    "install GCC (Debian and Ubuntu: `apt install gcc libc6-dev`)"
};

impl Process {
    /// Also gives our ends of its stdin and its stdout. Its stderr is `output`.
    pub(crate) fn spawn_with_streams(
        mut command: Command,
        output: PipeWriter,
    ) -> io::Result<(Self, PipeWriter, PipeReader)> {
        let ((its_requests, requests), (replies, its_replies)) = (io::pipe()?, io::pipe()?);
        command.stdin(its_requests).stdout(its_replies).stderr(output);
        Ok((Self::spawn(command)?, requests, replies))
    }
}

/// The file system that a path is on.
pub(crate) struct Disk {
    pub free_bytes: u64,
    pub runs_programs: bool,
}

/// What a child holds at one moment.
#[derive(Default)]
pub(crate) struct Footprint {
    pub resident_bytes: u64,
    pub threads: u64,
}

/// How a child ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exit(i32),
    Abort,
    /// Elsewhere this is an abort, whose last words tell.
    #[cfg_attr(unix, allow(dead_code))]
    StackOverflow,
    /// It wrote a file past the limit on their size.
    #[cfg_attr(windows, allow(dead_code))]
    FileTooLarge,
    /// By its own fault, such as a bad memory access.
    Crash(String),
    /// By someone else's signal: Ctrl-C, or the kernel short of memory.
    Interrupted(String),
}
