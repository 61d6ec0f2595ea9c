//! Starts and ends a child.

use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::os::Ending;

pub(crate) struct Process(Child);

/// Gives the child a process group, so that [`Process::kill`] reaches all it starts.
pub(crate) fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

impl Process {
    /// It takes the command, which would hold the child's pipes open.
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }

    /// Also gives our ends of the pipes that the child gets from [`take_channel`](super::take_channel).
    pub(crate) fn spawn_with_channel(
        command: Command,
        output: PipeWriter,
    ) -> io::Result<(Self, PipeWriter, PipeReader)> {
        Self::spawn_with_streams(command, output)
    }

    pub(super) fn id(&self) -> u32 {
        self.0.id()
    }

    /// No compiler here leaves a helper that holds its output open.
    pub(crate) fn has_left_only_helpers(&mut self) -> bool {
        false
    }

    pub(crate) fn wait(mut self) -> io::Result<Ending> {
        self.0.wait().map(Ending::from)
    }

    /// Ends the child and its group, and tells how it ended. Call it once.
    pub(crate) fn kill(&mut self) -> io::Result<Ending> {
        // Until the child is reaped, its id is no one else's.
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.kill();
        self.0.wait().map(Ending::from)
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        let crash = |name: &str| Self::Crash(name.to_owned());
        let Some(signal) = status.signal() else {
            return Self::Exit(status.code().unwrap_or_default());
        };
        match Signal::from_named_raw(signal) {
            Some(Signal::ABORT) => Self::Abort,
            Some(Signal::XFSZ) => Self::FileTooLarge,
            Some(Signal::SEGV) => crash("SIGSEGV, an invalid memory access"),
            Some(Signal::BUS) => crash("SIGBUS, an invalid memory access"),
            Some(Signal::FPE) => crash("SIGFPE, an arithmetic error"),
            Some(Signal::ILL) => crash("SIGILL, an illegal instruction"),
            Some(Signal::KILL | Signal::INT | Signal::TERM | Signal::HUP) => {
                Self::Interrupted(status.to_string())
            }
            _ => Self::Crash(status.to_string()),
        }
    }
}
