//! All that differs between operating systems.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod process;

#[cfg_attr(target_os = "linux", path = "linux_probe.rs")]
#[cfg_attr(not(target_os = "linux"), path = "no_probe.rs")]
mod probe;

pub(crate) use probe::Probe;
#[cfg(target_os = "linux")]
pub(crate) use process::{check, lower_limit};
pub(crate) use process::{
    disk, give_up_signal_stack, isolate, kill, leave, limit_memory, replace_with, set_mode,
    take_channel,
};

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
    /// It wrote a file past the limit on their size.
    #[cfg_attr(windows, allow(dead_code))]
    FileTooLarge,
    /// By its own fault, such as a bad memory access.
    Crash(String),
    /// By someone else's signal: Ctrl-C, or the kernel short of memory.
    #[cfg_attr(windows, allow(dead_code))]
    Interrupted(String),
}
