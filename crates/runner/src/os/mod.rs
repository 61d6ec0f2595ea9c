//! All that differs between operating systems.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod process;

#[cfg_attr(target_os = "linux", path = "linux_probe.rs")]
#[cfg_attr(not(target_os = "linux"), path = "no_probe.rs")]
mod probe;

pub(crate) use probe::Probe;
pub(crate) use process::{isolate, kill, leave, limit_memory, take_channel};

/// How a child ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exit(i32),
    Abort,
    /// By its own fault, such as a bad memory access.
    Crash(String),
    /// By someone else's signal: Ctrl-C, or the kernel short of memory.
    #[cfg_attr(windows, allow(dead_code))]
    Interrupted(String),
}
