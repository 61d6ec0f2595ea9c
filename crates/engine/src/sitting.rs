//! Puts cases to one library, so that no case's crash, leak or leftover state costs another.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use pathgrade_harness::{AnswerKey, Case, Limits, Outcome, Question, Verdict, Visibility};
use pathgrade_runner::{Allowance, Built, StartError, Stop, Worker};

use crate::budget::{self, Attempt};
use crate::run::{End, Run};

const MOST_INPUT_LINES: usize = 24;
const LONGEST_INPUT_LINE: usize = 400;
const LONGEST_AUTHOR: usize = 200;

pub(crate) struct Sitting<'a> {
    built: &'a Built,
    pub limits: &'a Limits,
    deadline: Option<Instant>,
    worker: Option<Worker<'a>>,
    /// The kind of cases that the worker has seen, if any.
    has_served: Option<Visibility>,
    /// Set once a library that loaded before no longer does.
    unloadable: Option<String>,
    absences: BTreeMap<&'static str, String>,
    /// The ids of cases whose panics name no line of the student's.
    untraced: HashSet<String>,
    pub author: Option<String>,
}

impl<'a> Sitting<'a> {
    pub(crate) fn start(
        built: &'a Built,
        limits: &'a Limits,
        deadline: Option<Instant>,
    ) -> Result<Self, StartError> {
        let worker = Worker::start(built, limits)?;
        Ok(Self {
            built,
            limits,
            deadline,
            absences: worker.absences(),
            author: worker.author().map(|name| name.chars().take(LONGEST_AUTHOR).collect()),
            worker: Some(worker),
            has_served: None,
            unloadable: None,
            untraced: HashSet::new(),
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Why the library lacks a function, if it does.
    pub(crate) fn absence(&self, function: &str) -> Option<String> {
        self.absences.get(function).cloned()
    }

    /// A failure stands only if a fresh worker would give it.
    pub(crate) fn settle(
        &mut self,
        key: &dyn AnswerKey,
        visibility: Visibility,
        allowance: Allowance,
    ) -> Run {
        let mut functions = key.question().functions().into_iter();
        if let Some(why) = functions.find_map(|function| self.absence(function)) {
            let outcome = Outcome::failed(Verdict::NotImplemented, why);
            let attempt = Attempt { outcome, lost: Duration::ZERO };
            return Run { attempt, answer: None, end: End::Reply };
        }
        let was_fresh = self.has_served != Some(visibility);
        let mut run = self.run(key, visibility, allowance);
        if self.needs_fresh_worker(&run) && !was_fresh {
            self.retire_worker();
            let first = std::mem::replace(&mut run, self.run(key, visibility, allowance)).attempt;
            run.attempt.lost += first.lost;
            if run.attempt.outcome.passed() && first.outcome.verdict != Verdict::Timeout {
                run.attempt.outcome.warning = Some(STATE_WARNING.to_owned());
            }
        }
        if self.needs_fresh_worker(&run) {
            // The worker was fresh, so all that it printed is this case's.
            run.attempt.outcome.output = self.retire_worker();
        } else if !run.attempt.outcome.passed() {
            run.attempt.outcome.output = self.output_if_as_new().unwrap_or_default();
        }
        run
    }

    /// As [`Self::settle`], with all that a report shows of a failure.
    pub(crate) fn attempt(&mut self, case: &Case, allowance: Allowance) -> Attempt {
        let mut run = self.settle(&*case.key, case.info.visibility, allowance);
        let outcome = &mut run.attempt.outcome;
        if let Some(failure) = &mut outcome.failure {
            if outcome.verdict != Verdict::NotImplemented {
                failure.input = shortened_input(case.key.question());
                failure.figures = case.key.draw(run.answer.as_deref());
            }
            if outcome.verdict == Verdict::Timeout && pathgrade_runner::was_cut(&outcome.output) {
                failure.message += " It printed a great deal, which takes time too.";
            }
            if run.end == End::Panic && failure.place.is_none() {
                self.untraced.insert(case.info.id.clone());
            }
        }
        run.attempt
    }

    /// Starting a worker costs as much as dozens of cases, so it is spared where it can change nothing.
    fn needs_fresh_worker(&self, run: &Run) -> bool {
        !run.attempt.outcome.passed() && (run.end == End::Stop || self.output_if_as_new().is_none())
    }

    fn output_if_as_new(&self) -> Option<String> {
        self.worker.as_ref()?.output_if_as_new()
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
        if self.is_over() {
            return Run::too_late();
        }
        // A hidden input could otherwise be kept, and printed during a visible case.
        if self.has_served.is_some_and(|served| served != visibility) {
            self.retire_worker();
        }
        self.has_served = Some(visibility);
        match self.worker().and_then(|worker| worker.ask(key.question(), allowance)) {
            Ok(answered) => Run::answered(key, answered, self.limits),
            Err(stop) => {
                let mut run = Run::stopped(stop, allowance, self.limits);
                if let Some(failure) = &mut run.attempt.outcome.failure {
                    failure.place = self.worker.as_ref().and_then(Worker::place_of_crash);
                }
                run
            }
        }
    }

    fn worker(&mut self) -> Result<&mut Worker<'a>, Stop> {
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
