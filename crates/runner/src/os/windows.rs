#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle};

use super::{Disk, Ending};

const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;
const FAIL_FAST: u32 = 0xC000_0409;

/// The environment stays: the linker is found through it.
pub(crate) fn isolate(command: &mut Command) -> &mut Command {
    command
}

/// Ends the child, and tells how it ended.
pub(crate) fn kill(child: &mut Child) -> io::Result<Ending> {
    let _ = child.kill();
    child.wait().map(Ending::from)
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        let code = status.code().unwrap_or_default();
        match code as u32 {
            STACK_OVERFLOW | FAIL_FAST => Self::Abort,
            ACCESS_VIOLATION => Self::Crash("an invalid memory access".to_owned()),
            _ => Self::Exit(code),
        }
    }
}

/// Takes this process's stdin and stdout for the worker's own channel. Afterwards stdin is empty,
/// and stdout goes where stderr does.
pub(crate) fn take_channel() -> io::Result<(File, File)> {
    let requests = io::stdin().as_handle().try_clone_to_owned()?;
    let replies = io::stdout().as_handle().try_clone_to_owned()?;
    let nothing = File::open("NUL")?.into_raw_handle();
    for (stream, handle) in
        [(STD_INPUT_HANDLE, nothing), (STD_OUTPUT_HANDLE, io::stderr().as_raw_handle())]
    {
        // SAFETY: both handles stay open for the life of the process.
        if unsafe { SetStdHandle(stream, handle) } == 0 {
            return Err(io::Error::last_os_error());
        }
    }
    Ok((requests.into(), replies.into()))
}

/// Memory is not limited on Windows.
pub(crate) fn limit_memory(_bytes: u64) -> io::Result<()> {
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

/// A full disk is told only from the compiler's words.
pub(crate) fn disk(_path: &Path) -> io::Result<Disk> {
    Ok(Disk { free_bytes: u64::MAX, runs_programs: true })
}

pub(crate) fn leave() -> ! {
    std::process::exit(0)
}

pub(crate) fn give_up_signal_stack() {}
