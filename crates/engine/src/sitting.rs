//! Puts cases to one library, so that no case's crash, leak or leftover state costs another.

use std::collections::HashSet;
use std::time::Duration;

use pathgrade_harness::{
    AnswerKey, Case, FailureCause, Limits, Outcome, Question, Verdict, Visibility,
};
use pathgrade_runner::{Allowance, Answered, Built, StartError, Stop, Worker};

use crate::budget::{self, Attempt};

const MOST_INPUT_LINES: usize = 24;
const LONGEST_INPUT_LINE: usize = 400;
const LONGEST_AUTHOR: usize = 200;

pub(crate) struct Sitting<'a> {
    built: &'a Built,
    pub limits: &'a Limits,
    worker: Option<Worker>,
    /// The kind of cases that the worker has seen, if any.
    has_served: Option<Visibility>,
    /// Set once a library that loaded before no longer does.
    unloadable: Option<String>,
    functions: Vec<String>,
    /// The ids of cases whose panics name no line of the student's.
    untraced: HashSet<String>,
    pub author: Option<String>,
}

struct Run {
    attempt: Attempt,
    answer: Option<Vec<u8>>,
    end: End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Reply,
    Panic,
    /// The worker is dead, or must be ended.
    Stop,
}

impl<'a> Sitting<'a> {
    pub(crate) fn start(built: &'a Built, limits: &'a Limits) -> Result<Self, StartError> {
        let worker = Worker::start(built, limits)?;
        Ok(Self {
            built,
            limits,
            functions: worker.functions().to_vec(),
            author: worker.author().map(|name| name.chars().take(LONGEST_AUTHOR).collect()),
            worker: Some(worker),
            has_served: None,
            unloadable: None,
            untraced: HashSet::new(),
        })
    }

    /// Why the library lacks a function, if it does.
    pub(crate) fn absence(&self, function: &str) -> Option<String> {
        let explain = || {
            self.built
                .misfits
                .get(function)
                .cloned()
                .unwrap_or_else(|| format!("There is no function `{function}`."))
        };
        self.functions.iter().all(|name| name != function).then(explain)
    }

    /// A failure stands only if a fresh worker gives it.
    pub(crate) fn attempt(&mut self, case: &Case, allowance: Allowance) -> Attempt {
        let mut functions = case.key.question().functions().into_iter();
        if let Some(why) = functions.find_map(|function| self.absence(function)) {
            return Attempt {
                outcome: Outcome::failed(Verdict::NotImplemented, why),
                lost: Duration::ZERO,
            };
        }
        let visibility = case.info.visibility;
        let was_fresh = self.has_served != Some(visibility);
        let mut run = self.run(&*case.key, visibility, allowance);
        if !run.attempt.outcome.passed() && !was_fresh {
            self.retire_worker();
            let first =
                std::mem::replace(&mut run, self.run(&*case.key, visibility, allowance)).attempt;
            run.attempt.lost += first.lost;
            if run.attempt.outcome.passed() && first.outcome.verdict != Verdict::Timeout {
                run.attempt.outcome.warning = Some(STATE_WARNING.to_owned());
            }
        }
        let outcome = &mut run.attempt.outcome;
        if let Some(failure) = &mut outcome.failure {
            // The worker was fresh, so all that it printed is this case's.
            outcome.output = self.retire_worker();
            if outcome.verdict != Verdict::NotImplemented {
                failure.input = shortened_input(case.key.question());
                failure.figures = case.key.draw(run.answer.as_deref());
            }
            if run.end == End::Panic && failure.place.is_none() {
                self.untraced.insert(case.info.id.clone());
            }
        }
        run.attempt
    }

    /// A quick try, on whatever worker there is. Also tells whether that worker lives on.
    pub(crate) fn probe(
        &mut self,
        key: &dyn AnswerKey,
        visibility: Visibility,
        allowance: Allowance,
    ) -> (Outcome, bool) {
        let Run { attempt, end, .. } = self.run(key, visibility, allowance);
        if end == End::Stop {
            self.retire_worker();
        }
        (attempt.outcome, end != End::Stop)
    }

    fn run(&mut self, key: &dyn AnswerKey, visibility: Visibility, allowance: Allowance) -> Run {
        // A hidden input could otherwise be kept, and printed during a visible case.
        if self.has_served.is_some_and(|served| served != visibility) {
            self.retire_worker();
        }
        self.has_served = Some(visibility);
        match self.worker().and_then(|worker| worker.ask(key.question(), allowance)) {
            Ok(answered) => self.judge(key, answered),
            Err(stop) => {
                Run { attempt: self.stopped(stop, allowance), answer: None, end: End::Stop }
            }
        }
    }

    fn worker(&mut self) -> Result<&mut Worker, Stop> {
        if let Some(why) = &self.unloadable {
            return Err(Stop::Crashed(why.clone()));
        }
        let worker = self.worker.take().map_or_else(|| Worker::start(self.built, self.limits), Ok);
        match worker {
            Ok(worker) => Ok(self.worker.insert(worker)),
            Err(StartError::Unusable(why)) => {
                Err(Stop::Crashed(self.unloadable.insert(why).clone()))
            }
            Err(StartError::Fault(fault)) => Err(Stop::Fault(fault)),
        }
    }

    /// Returns what it printed.
    pub(crate) fn retire_worker(&mut self) -> String {
        self.has_served = None;
        self.worker.take().map(Worker::finish).unwrap_or_default()
    }

    fn judge(
        &self,
        key: &dyn AnswerKey,
        Answered { answer, time_in_calls, used }: Answered,
    ) -> Run {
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
        outcome.share_of_limit = used
            .cpu
            .div_duration_f64(self.limits.cpu)
            .max(used.wall.div_duration_f64(self.limits.wall));
        if outcome.passed() && outcome.share_of_limit > 0.5 {
            outcome.warning = Some(SLOW_WARNING.to_owned());
        }
        Run { attempt: Attempt { outcome, lost: Duration::ZERO }, answer: answer.ok(), end }
    }

    fn stopped(&self, stop: Stop, allowance: Allowance) -> Attempt {
        let timeout = |lost: Duration, what| {
            let message = format!("It passed the limit of {} s of {what}.", lost.as_secs_f64());
            Attempt {
                outcome: Outcome {
                    seconds: lost.as_secs_f64(),
                    ..Outcome::failed(Verdict::Timeout, message)
                },
                lost,
            }
        };
        let outcome = match stop {
            Stop::OutOfCpuTime => {
                return timeout(allowance.cpu, "processor time (cpu_seconds)");
            }
            Stop::OutOfWallTime => {
                return timeout(allowance.wall, "time, running or asleep (wall_seconds)");
            }
            Stop::OutOfMemory => {
                let message = format!(
                    "It passed the limit of {} MiB of memory (memory_mib).",
                    self.limits.memory_mib
                );
                Outcome::failed(Verdict::OutOfMemory, message)
            }
            Stop::Crashed(how) => Outcome::failed(Verdict::Crashed, how),
            Stop::Fault(fault) => Outcome::failed(Verdict::GraderError, fault.0),
        };
        Attempt { outcome, lost: Duration::ZERO }
    }

    pub(crate) fn has_untraced_panics(&self) -> bool {
        !self.untraced.is_empty()
    }

    /// Repeats the untraced panics in a build that has line tables. Only their places change.
    pub(crate) fn trace_panics(&self, traceable: &Built, cases: &[Case], outcomes: &mut [Outcome]) {
        for visibility in [Visibility::Visible, Visibility::Hidden] {
            let Ok(mut worker) = Worker::start(traceable, self.limits) else { return };
            for (case, outcome) in cases.iter().zip(&mut *outcomes) {
                let is_untraced =
                    outcome.verdict == Verdict::Crashed && self.untraced.contains(&case.info.id);
                let Some(failure) = outcome
                    .failure
                    .as_mut()
                    .filter(|_| is_untraced && case.info.visibility == visibility)
                else {
                    continue;
                };
                let Ok(answered) = worker.ask(case.key.question(), budget::full(self.limits))
                else {
                    break;
                };
                failure.place = answered.answer.err().and_then(|again| again.place);
                if let Some(shrunk) = &mut outcome.shrunk {
                    shrunk.failure.place.clone_from(&failure.place);
                }
            }
        }
    }
}

const STATE_WARNING: &str =
    "passed only in a fresh process: does an earlier call leave state behind?";
const SLOW_WARNING: &str =
    "passed, but took over half its time limit, and might not on a slower machine.";

fn shortened_input(question: &dyn Question) -> String {
    let text = question.text();
    let shorten = |line: &str| match line.char_indices().nth(LONGEST_INPUT_LINE) {
        Some((end, _)) => format!("{} ...\n", &line[..end]),
        None => format!("{line}\n"),
    };
    let mut shown: String = text.lines().take(MOST_INPUT_LINES).map(shorten).collect();
    if let more @ 1.. = text.lines().skip(MOST_INPUT_LINES).count() {
        shown += &format!("... and {more} more lines\n");
    }
    shown
}
