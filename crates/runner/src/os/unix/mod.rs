#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "linux_probe.rs")]
#[cfg_attr(target_os = "macos", path = "macos_probe.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "no_probe.rs")]
mod probe;
mod process;

use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

pub(crate) use probe::Probe;
pub(crate) use process::{Process, detach};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::Disk;

/// Takes this process's stdin and stdout for the worker's own channel. Afterwards stdin is empty,
/// and stdout goes where stderr does.
pub(crate) fn take_channel() -> io::Result<(File, File)> {
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok((requests.into(), replies.into()))
}

/// Caps this process's writable memory, and turns off core dumps.
pub(crate) fn limit_memory(bytes: u64) -> io::Result<()> {
    lower_limit(Resource::Core, 0)?;
    // macOS refuses or ignores a limit on data, so there only the grader's watch holds.
    if cfg!(target_os = "linux") { lower_limit(Resource::Data, bytes) } else { Ok(()) }
}

pub(crate) fn lower_limit(resource: Resource, value: u64) -> io::Result<()> {
    let value = getrlimit(resource).maximum.map_or(value, |maximum| maximum.min(value));
    Ok(setrlimit(resource, Rlimit { current: Some(value), maximum: Some(value) })?)
}

/// Rust gives each thread a small stack for signals. A runtime that finds none makes its own.
pub(crate) fn give_up_signal_stack() {
    let none = libc::stack_t {
        ss_sp: std::ptr::null_mut(),
        ss_flags: libc::SS_DISABLE,
        ss_size: libc::SIGSTKSZ,
    };
    // SAFETY: `none` is valid for the call, and no handler is running.
    unsafe { libc::sigaltstack(&none, std::ptr::null_mut()) };
}

/// Lets Ctrl-C pass this process by. Unlike ignoring it, a handler is not handed down to children.
pub(crate) fn outlive_interrupts() {
    extern "C" fn do_nothing(_: libc::c_int) {}
    // SAFETY: the handler does nothing.
    unsafe { libc::signal(libc::SIGINT, do_nothing as *const () as libc::sighandler_t) };
}

/// Returns only if the program cannot be started.
pub(crate) fn replace_with(command: &mut Command) -> io::Error {
    command.exec()
}

pub(crate) fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(mode))
}

pub(crate) fn disk(path: &Path) -> io::Result<Disk> {
    let found = rustix::fs::statvfs(path)?;
    #[cfg(target_os = "linux")]
    let runs_programs = !found.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC);
    #[cfg(not(target_os = "linux"))]
    let runs_programs = true;
    Ok(Disk { free_bytes: found.f_bavail.saturating_mul(found.f_frsize), runs_programs })
}

/// Exits at once, without running a library's destructors, which might never return.
pub(crate) fn leave() -> ! {
    // SAFETY: it has no preconditions.
    unsafe { libc::_exit(0) }
}
