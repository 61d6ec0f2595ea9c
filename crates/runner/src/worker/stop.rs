//! Why a worker gave no reply.

use super::{MOST_SCRATCH_BYTES, MOST_SCRATCH_FILES, STACK_BYTES};
use crate::GraderFault;
use crate::capture::HEAP_FULL;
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

    pub(super) fn overflow() -> Self {
        Self::Crashed(format!(
            "The stack overflowed its {} MiB. Is there a recursion that never ends?",
            STACK_BYTES >> 20
        ))
    }

    pub(super) fn garbled() -> Self {
        Self::Crashed("The submission wrote over the grader's channel.".to_owned())
    }

    /// Each language's runtime aborts for several reasons, and tells which only in its last words.
    pub(super) fn of_ending(ending: Ending, output: &str) -> Self {
        let last_line_with = |ways: &[&str]| {
            output.lines().rev().take(4).find(|line| ways.iter().any(|words| line.contains(words)))
        };
        let says = |ways| last_line_with(ways).is_some();
        Self::Crashed(match ending {
            Ending::Abort if says(&["memory allocation of ", "std::bad_alloc", HEAP_FULL]) => {
                return Self::OutOfMemory;
            }
            Ending::Crash(_) if says(&[HEAP_FULL]) => return Self::OutOfMemory,
            Ending::Abort if says(&["has overflowed its stack"]) || is_managed_overflow(output) => {
                return Self::overflow();
            }
            // libstdc++ quotes its own source.
            Ending::Abort if says(&["Assertion '__n < this->size()'", "Assertion '__n < _Nm'"]) => {
                "The submission used an index out of range.".to_owned()
            }
            Ending::Abort if says(&["Assertion '!this->empty()'"]) => {
                "The submission asked an empty container for an item.".to_owned()
            }
            Ending::Abort => {
                match last_line_with(&["what():", "terminat", "Assertion", "free(", "malloc"]) {
                    Some(line) => format!(
                        "The submission aborted its process: {:.300}",
                        line.trim().trim_start_matches("what():").trim()
                    ),
                    None => "The submission aborted its process.".to_owned(),
                }
            }
            Ending::StackOverflow => return Self::overflow(),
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

/// .NET prints this, and then every call on the stack.
pub(super) fn is_managed_overflow(output: &str) -> bool {
    output.lines().any(|line| line == "Stack overflow.")
}
