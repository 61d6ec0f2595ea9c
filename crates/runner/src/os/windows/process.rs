//! Starts and ends a child.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr;
use std::sync::Arc;

use windows_sys::Win32::Foundation::{
    DUPLICATE_SAME_ACCESS, DuplicateHandle, STATUS_ACCESS_VIOLATION, STATUS_CONTROL_C_EXIT,
    STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, GetCurrentProcess};

use super::{Job, check};
use crate::os::Ending;

/// The exit code of `abort` in the older C library, which MinGW often uses.
const ABORTED_IN_C: i32 = 3;

pub(crate) struct Process {
    child: Child,
    /// `None` if the grader's own job forbids another. The wall clock is then the only limit.
    pub(super) job: Option<Arc<Job>>,
}

/// Keeps Ctrl-C from the child, where it would look like a crash. Its job ends it instead.
pub(crate) fn detach(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

impl Process {
    /// It takes the command, which would hold the child's pipes open.
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        let job = Job::for_a_child().ok();
        let child = command.spawn()?;
        let job = job.filter(|job| job.add(child.as_raw_handle()).is_ok());
        Ok(Self { child, job: job.map(Arc::new) })
    }

    /// Also gives our ends of the pipes that the child gets from [`take_channel`].
    ///
    /// They are never its standard streams: each C library in a process keeps those that it first
    /// saw, so `printf` would write into the channel. Stdin only names them, and then ends.
    pub(crate) fn spawn_with_channel(
        mut command: Command,
        output: PipeWriter,
    ) -> io::Result<(Self, PipeWriter, PipeReader)> {
        let ((its_requests, requests), (replies, its_replies)) = (io::pipe()?, io::pipe()?);
        let (stdin, mut names) = io::pipe()?;
        command.stdin(stdin).stdout(output.try_clone()?).stderr(output);
        let process = Self::spawn(command)?;
        for pipe in [its_requests.as_raw_handle(), its_replies.as_raw_handle()] {
            names.write_all(&process.give(pipe)?.to_ne_bytes())?;
        }
        Ok((process, requests, replies))
    }

    /// Returns the number that the child's copy has.
    fn give(&self, handle: RawHandle) -> io::Result<usize> {
        let (child, mut copy) = (self.child.as_raw_handle(), ptr::null_mut());
        // SAFETY: `copy` is valid for the call, and is not used as a handle here.
        check(unsafe {
            DuplicateHandle(
                GetCurrentProcess(),
                handle,
                child,
                &mut copy,
                0,
                0,
                DUPLICATE_SAME_ACCESS,
            )
        })?;
        Ok(copy.addr())
    }

    /// Microsoft's linker leaves helpers running, which can hold its output open for minutes.
    pub(crate) fn has_left_only_helpers(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(Some(_)))
    }

    /// Then ends whatever it left running.
    pub(crate) fn wait(mut self) -> io::Result<Ending> {
        self.child.wait()?;
        self.kill()
    }

    /// Ends the child and its job, and tells how it ended.
    pub(crate) fn kill(&mut self) -> io::Result<Ending> {
        if let Some(job) = &self.job {
            job.end_all();
        }
        let _ = self.child.kill();
        self.child.wait().map(Ending::from)
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        let crash = |name: &str| Self::Crash(name.to_owned());
        match status.code().unwrap_or_default() {
            // The first is also how Rust and the newer C library abort.
            STATUS_STACK_BUFFER_OVERRUN | ABORTED_IN_C => Self::Abort,
            STATUS_STACK_OVERFLOW => Self::StackOverflow,
            STATUS_ACCESS_VIOLATION => crash("an invalid memory access"),
            STATUS_HEAP_CORRUPTION => crash("a damaged heap"),
            STATUS_INTEGER_DIVIDE_BY_ZERO => crash("an arithmetic error"),
            STATUS_ILLEGAL_INSTRUCTION => crash("an illegal instruction"),
            STATUS_CONTROL_C_EXIT => Self::Interrupted("its console was closed".to_owned()),
            // The system's errors begin with C, and those of C++ and .NET with E.
            code if matches!(code as u32 >> 28, 0xC | 0xE) => {
                crash(&format!("exception {code:#X}"))
            }
            code => Self::Exit(code),
        }
    }
}

/// The worker's own channel: requests, and replies. Afterwards stdin is empty.
pub(crate) fn take_channel() -> io::Result<(File, File)> {
    let next = || {
        let mut name = [0; size_of::<usize>()];
        io::stdin().read_exact(&mut name)?;
        let handle = ptr::without_provenance_mut(usize::from_ne_bytes(name));
        // SAFETY: the grader made this handle for us, and nothing else here knows of it.
        io::Result::Ok(unsafe { File::from_raw_handle(handle) })
    };
    Ok((next()?, next()?))
}
