//! Turns what a worker did with one case into an outcome.

use std::time::Duration;

use pathgrade_harness::{CaseFault, FailureCause, Limits, Objection, Outcome, Sign, Verdict};
use pathgrade_runner::{Allowance, Answered, Binding, Stop};

const SLOW_WARNING: &str =
    "passed, but took over half its time limit, and might not on a slower machine.";

#[derive(Clone)]
pub struct Attempt {
    pub outcome: Outcome,
    /// As the worker sent it, whether right or wrong.
    pub answer: Option<Vec<u8>>,
    /// The limits that ran out.
    pub(crate) lost: Duration,
    pub(crate) end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Reply,
    Panic,
    /// The worker is dead, or must be ended.
    Stop,
}

impl Attempt {
    /// One that was never put to a worker.
    pub fn failed(verdict: Verdict, message: String) -> Self {
        let outcome = Outcome::failed(verdict, message);
        Self { outcome, answer: None, lost: Duration::ZERO, end: End::Reply }
    }

    pub(crate) fn answered(
        judge: impl FnOnce(&[u8]) -> Result<(), Objection>,
        Answered { answer, time_in_calls, used }: Answered,
        limits: &Limits,
        binding: &Binding,
    ) -> Self {
        let (mut outcome, end) = match &answer {
            Ok(answer) => {
                let judged = CaseFault::catch("the judge", || judge(answer));
                let outcome = match judged.unwrap_or_else(|fault| Err(Objection::Fault(fault))) {
                    Ok(()) => Outcome::new(Verdict::Passed),
                    Err(Objection::Mistake(mistake)) => {
                        let sign = Some(Sign::of_mistake(&mistake, answer));
                        Outcome { sign, ..binding.explain_mistake(mistake) }
                    }
                    Err(fault) => fault.into(),
                };
                (outcome, End::Reply)
            }
            Err(failure) => (
                binding.explain_failure(failure.clone()),
                if failure.cause == FailureCause::Panic { End::Panic } else { End::Reply },
            ),
        };
        outcome.seconds = time_in_calls.as_secs_f64();
        outcome.share_of_limit =
            used.cpu.div_duration_f64(limits.cpu).max(used.wall.div_duration_f64(limits.wall));
        if outcome.passed() && outcome.share_of_limit > 0.5 {
            outcome.warning = Some(SLOW_WARNING.to_owned());
        }
        Self { outcome, answer: answer.ok(), lost: Duration::ZERO, end }
    }

    pub(crate) fn too_late() -> Self {
        let why = "Earlier cases had used up the time for the whole run.";
        Self { end: End::Stop, ..Self::failed(Verdict::Skipped, why.to_owned()) }
    }

    pub(crate) fn stopped(stop: Stop, allowance: Allowance, limits: &Limits) -> Self {
        let timeout = |lost: Duration, what| {
            let message = format!("It passed the limit of {} s of {what}.", lost.as_secs_f64());
            (Verdict::Timeout, message, lost)
        };
        let (verdict, message, lost) = match stop {
            Stop::OutOfCpuTime => timeout(allowance.cpu, "processor time (cpu_seconds)"),
            Stop::OutOfWallTime => {
                timeout(allowance.wall, "time, running or asleep (wall_seconds)")
            }
            Stop::OutOfMemory => {
                let message = format!(
                    "It passed the limit of {} MiB of memory (memory_mib). An endless loop that adds to a list does that.",
                    limits.memory_mib
                );
                (Verdict::OutOfMemory, message, Duration::ZERO)
            }
            Stop::Crashed(how) => (Verdict::Crashed, how, Duration::ZERO),
            Stop::Fault(fault) => (Verdict::GraderError, fault.0, Duration::ZERO),
        };
        let outcome = Outcome { seconds: lost.as_secs_f64(), ..Outcome::failed(verdict, message) };
        Self { outcome, answer: None, lost, end: End::Stop }
    }
}
