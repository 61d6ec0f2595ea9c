#![allow(unsafe_code)]

mod job;
mod probe;
mod process;

use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;
use std::{io, ptr};

pub(crate) use probe::Probe;
pub(crate) use process::{Process, detach, take_channel};
use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Threading::{GetCurrentProcess, TerminateProcess};
use windows_sys::core::BOOL;

use self::job::Job;
use super::Disk;

/// Caps the memory that this process may commit. If that is refused, the grader's watch remains.
pub(crate) fn limit_memory(bytes: u64) -> io::Result<()> {
    // SAFETY: it has no preconditions.
    let this_process = unsafe { GetCurrentProcess() };
    // A job outlives its handle for as long as it has a process.
    let _ = Job::with_memory_limit(bytes).and_then(|job| job.add(this_process));
    Ok(())
}

/// Nothing is confined on Windows, so no child has cause to become another program.
pub(crate) fn replace_with(_command: &mut Command) -> io::Error {
    io::ErrorKind::Unsupported.into()
}

/// A user's temporary and cache folders are already their own.
pub(crate) fn set_mode(_path: &Path, _mode: u32) -> io::Result<()> {
    Ok(())
}

/// A disk that will not tell is taken to have room.
pub(crate) fn disk(path: &Path) -> io::Result<Disk> {
    let path: Vec<u16> = path.join("").as_os_str().encode_wide().chain([0]).collect();
    let (mut free_bytes, unwanted) = (0, ptr::null_mut());
    // SAFETY: the path ends in a zero, `free_bytes` is valid for the call, and the rest may be null.
    let told = unsafe { GetDiskFreeSpaceExW(path.as_ptr(), &mut free_bytes, unwanted, unwanted) };
    Ok(Disk { free_bytes: check(told).map_or(u64::MAX, |()| free_bytes), runs_programs: true })
}

/// Exits at once, without running a library's destructors, which might never return.
pub(crate) fn leave() -> ! {
    // SAFETY: neither has preconditions.
    unsafe { TerminateProcess(GetCurrentProcess(), 0) };
    std::process::exit(0)
}

/// Lets Ctrl-C pass this process by. Unlike ignoring it, a handler is not handed down to children.
pub(crate) fn outlive_interrupts() {
    extern "system" fn handle(_: u32) -> BOOL {
        1
    }
    // SAFETY: the handler does nothing.
    unsafe { SetConsoleCtrlHandler(Some(handle), 1) };
}

pub(crate) fn give_up_signal_stack() {}

fn check(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
