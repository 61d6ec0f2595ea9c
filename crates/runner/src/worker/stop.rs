//! Why a worker gave no reply.

use super::{MOST_SCRATCH_BYTES, MOST_SCRATCH_FILES, STACK_BYTES};
use crate::GraderFault;
use crate::os::Ending;
use crate::watch::{Limit, MOST_THREADS};

#[derive(Clone, Debug)]
pub enum Stop {
    OutOfCpuTime,
    OutOfWallTime,
    OutOfMemory,
    /// The submission ended the process. The text says how, as a sentence.
    Crashed(String),
    Fault(GraderFault),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::Cpu => Self::OutOfCpuTime,
            Limit::Wall => Self::OutOfWallTime,
            Limit::Memory => Self::OutOfMemory,
            Limit::Threads => {
                Self::Crashed(format!("It passed the limit of {MOST_THREADS} threads."))
            }
        }
    }
}

impl Stop {
    pub(super) fn full_scratch_folder() -> Self {
        Self::Crashed(format!(
            "It passed the limit of {} MiB, or {MOST_SCRATCH_FILES} files, in its scratch folder.",
            MOST_SCRATCH_BYTES >> 20
        ))
    }

    pub(super) fn garbled() -> Self {
        Self::Crashed("The submission wrote over the grader's channel.".to_owned())
    }

    /// Rust's runtime aborts for several reasons, and tells which only in its last words.
    pub(super) fn of_ending(ending: Ending, output: &str) -> Self {
        let last_words = |words| output.lines().rev().take(4).any(|line| line.contains(words));
        Self::Crashed(match ending {
            Ending::Abort if last_words("memory allocation of ") => {
                return Self::OutOfMemory;
            }
            Ending::Abort if last_words("has overflowed its stack") => format!(
                "The stack overflowed its {} MiB. Is there a recursion that never ends?",
                STACK_BYTES >> 20
            ),
            Ending::Abort => "The submission aborted its process.".to_owned(),
            Ending::FileTooLarge => return Self::full_scratch_folder(),
            Ending::Exit(code) => format!("The submission exited its process, with code {code}."),
            Ending::Crash(signal) => format!("The submission crashed with {signal}."),
            Ending::Interrupted(signal) => {
                return Self::Fault(GraderFault(format!(
                    "the worker was stopped from outside ({signal})"
                )));
            }
        })
    }
}
