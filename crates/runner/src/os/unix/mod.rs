#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "linux_probe.rs")]
#[cfg_attr(target_os = "macos", path = "macos_probe.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "no_probe.rs")]
mod probe;
mod process;

use std::fs::{self, File, Permissions};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

pub(crate) use probe::Probe;
pub(crate) use process::{Process, detach};

use super::Disk;

/// Takes this process's stdin and stdout for the worker's own channel. Afterwards stdin is empty,
/// and stdout goes where stderr does.
pub(crate) fn take_channel() -> io::Result<(File, File)> {
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    let nothing = File::open("/dev/null")?;
    for (from, to) in [(nothing.as_raw_fd(), 0), (2, 1)] {
        // SAFETY: both descriptors are open, and no Rust value owns the standard ones.
        check(unsafe { libc::dup2(from, to) })?;
    }
    Ok((requests.into(), replies.into()))
}

/// Caps this process's writable memory, and turns off core dumps.
pub(crate) fn limit_memory(bytes: u64) -> io::Result<()> {
    lower_limit(libc::RLIMIT_CORE as _, 0)?;
    // macOS refuses or ignores a limit on data, so there only the grader's watch holds.
    if cfg!(target_os = "linux") { lower_limit(libc::RLIMIT_DATA as _, bytes) } else { Ok(()) }
}

pub(crate) fn lower_limit(resource: i64, value: u64) -> io::Result<()> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` is valid for the call.
    check(unsafe { libc::getrlimit(resource as _, &mut limit) })?;
    let value = limit.rlim_max.min(value as libc::rlim_t);
    // SAFETY: as above.
    check(unsafe {
        libc::setrlimit(resource as _, &libc::rlimit { rlim_cur: value, rlim_max: value })
    })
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

/// Returns only if the program cannot be started.
pub(crate) fn replace_with(command: &mut Command) -> io::Error {
    command.exec()
}

pub(crate) fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(mode))
}

pub(crate) fn disk(path: &Path) -> io::Result<Disk> {
    let (file, mut found) = (File::open(path)?, MaybeUninit::uninit());
    // SAFETY: the descriptor is open, and `found` is filled if the call succeeds.
    let found = unsafe {
        check(libc::fstatvfs(file.as_raw_fd(), found.as_mut_ptr()))?;
        found.assume_init()
    };
    #[cfg(target_os = "linux")]
    let runs_programs = found.f_flag & libc::ST_NOEXEC == 0;
    #[cfg(not(target_os = "linux"))]
    let runs_programs = true;
    let free_bytes = u128::from(found.f_bavail) * u128::from(found.f_frsize);
    Ok(Disk { free_bytes: free_bytes.try_into().unwrap_or(u64::MAX), runs_programs })
}

/// Exits at once, without running a library's destructors, which might never return.
pub(crate) fn leave() -> ! {
    // SAFETY: it has no preconditions.
    unsafe { libc::_exit(0) }
}

pub(crate) fn check(status: libc::c_int) -> io::Result<()> {
    if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
