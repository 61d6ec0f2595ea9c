//! Turns what a worker did with one case into an outcome.

use std::time::Duration;

use pathgrade_harness::{AnswerKey, FailureCause, Limits, Outcome, Verdict};
use pathgrade_runner::{Allowance, Answered, Stop};

use crate::budget::Attempt;

const SLOW_WARNING: &str =
    "passed, but took over half its time limit, and might not on a slower machine.";

pub(crate) struct Run {
    pub attempt: Attempt,
    pub answer: Option<Vec<u8>>,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Reply,
    Panic,
    /// The worker is dead, or must be ended.
    Stop,
}

impl Run {
    pub(crate) fn answered(
        key: &dyn AnswerKey,
        Answered { answer, time_in_calls, used }: Answered,
        limits: &Limits,
    ) -> Self {
        let (mut outcome, end) = match &answer {
            Ok(answer) => (
                key.judge(answer).map_or_else(Outcome::from, |()| Outcome::new(Verdict::Passed)),
                End::Reply,
            ),
            Err(failure) => (
                failure.clone().into(),
                if failure.cause == FailureCause::Panic { End::Panic } else { End::Reply },
            ),
        };
        outcome.seconds = time_in_calls.as_secs_f64();
        outcome.share_of_limit =
            used.cpu.div_duration_f64(limits.cpu).max(used.wall.div_duration_f64(limits.wall));
        if outcome.passed() && outcome.share_of_limit > 0.5 {
            outcome.warning = Some(SLOW_WARNING.to_owned());
        }
        Self { attempt: Attempt { outcome, lost: Duration::ZERO }, answer: answer.ok(), end }
    }

    pub(crate) fn too_late() -> Self {
        let outcome = Outcome::failed(
            Verdict::Skipped,
            "Earlier cases had used up the time for the whole run.",
        );
        Self { attempt: Attempt { outcome, lost: Duration::ZERO }, answer: None, end: End::Stop }
    }

    pub(crate) fn stopped(stop: Stop, allowance: Allowance, limits: &Limits) -> Self {
        let timeout = |lost: Duration, what| {
            let message = format!("It passed the limit of {} s of {what}.", lost.as_secs_f64());
            let outcome = Outcome::failed(Verdict::Timeout, message);
            Attempt { outcome: Outcome { seconds: lost.as_secs_f64(), ..outcome }, lost }
        };
        let failed = |verdict, message: String| Attempt {
            outcome: Outcome::failed(verdict, message),
            lost: Duration::ZERO,
        };
        let attempt = match stop {
            Stop::OutOfCpuTime => timeout(allowance.cpu, "processor time (cpu_seconds)"),
            Stop::OutOfWallTime => {
                timeout(allowance.wall, "time, running or asleep (wall_seconds)")
            }
            Stop::OutOfMemory => failed(
                Verdict::OutOfMemory,
                format!(
                    "It passed the limit of {} MiB of memory (memory_mib). An endless loop that adds to a list does that.",
                    limits.memory_mib
                ),
            ),
            Stop::Crashed(how) => failed(Verdict::Crashed, how),
            Stop::Fault(fault) => failed(Verdict::GraderError, fault.0),
        };
        Self { attempt, answer: None, end: End::Stop }
    }
}
