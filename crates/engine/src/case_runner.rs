//! Puts cases to one library, so that no case's crash, leak or leftover state costs another.

use std::collections::{BTreeMap, HashSet};
use std::time::Instant;

use pathgrade_harness::{
    AnswerKey, Case, CaseFault, Limits, Objection, Outcome, Question, Verdict, Visibility,
};
use pathgrade_runner::{Allowance, StartError, Stop, Worker};

use crate::attempt::{Attempt, End};
use crate::budget;
use crate::error::NotRun;
use crate::program::Program;
use crate::shrink::SmallestCases;

const MOST_INPUT_LINES: usize = 24;
const LONGEST_INPUT_LINE: usize = 400;
const LONGEST_AUTHOR: usize = 200;

pub struct CaseRunner<'a> {
    program: &'a Program<'a>,
    pub(crate) limits: &'a Limits,
    deadline: Option<Instant>,
    worker: Option<Worker>,
    /// The kind of cases that the worker has seen, if any.
    has_served: Option<Visibility>,
    /// Set once a library that loaded before no longer does.
    unloadable: Option<String>,
    /// The functions that the library lacks, each with the reason.
    pub(crate) absences: BTreeMap<String, String>,
    /// The ids of the cases that panicked.
    panicked: HashSet<String>,
    pub(crate) author: Option<String>,
}

impl<'a> CaseRunner<'a> {
    /// No case starts after the `deadline`.
    pub fn start(program: &'a Program<'a>, deadline: Option<Instant>) -> Result<Self, NotRun> {
        let limits = &program.limits;
        let worker = Worker::start(&program.built, limits)?;
        Ok(Self {
            program,
            limits,
            deadline,
            absences: worker.absences(),
            author: worker.author().map(|name| name.chars().take(LONGEST_AUTHOR).collect()),
            worker: Some(worker),
            has_served: None,
            unloadable: None,
            panicked: HashSet::new(),
        })
    }

    fn is_over(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// For one question at a time, which the student may see. It gets the verdict that grading
    /// would give, but always the full limits.
    pub fn ask(&mut self, key: &dyn AnswerKey) -> Attempt {
        let mut attempt = self.settle(key, Visibility::Visible, budget::full(self.limits));
        if let Some(failure) = &mut attempt.outcome.failure
            && attempt.end == End::Panic
        {
            self.program.trace(vec![(key.question(), failure)]);
        }
        attempt
    }

    /// A failure stands only if a fresh worker would give it.
    pub(crate) fn settle(
        &mut self,
        key: &dyn AnswerKey,
        visibility: Visibility,
        allowance: Allowance,
    ) -> Attempt {
        if let Some(fault) = key.fault() {
            return Attempt::failed(Verdict::GraderError, fault.0.clone());
        }
        if let Some(why) = key.question().functions().iter().find_map(|it| self.absences.get(*it)) {
            return Attempt::failed(Verdict::NotImplemented, why.clone());
        }
        let was_fresh = self.has_served != Some(visibility);
        let mut run = self.run(key, visibility, allowance);
        if self.needs_fresh_worker(&run) && !was_fresh {
            self.retire_worker();
            let first = std::mem::replace(&mut run, self.run(key, visibility, allowance));
            run.lost += first.lost;
            if run.outcome.passed() && first.outcome.verdict != Verdict::Timeout {
                run.outcome.warning = Some(STATE_WARNING.to_owned());
            }
        }
        if self.needs_fresh_worker(&run) {
            // The worker was fresh, so all that it printed is this case's.
            run.outcome.output = self.retire_worker();
        } else if !run.outcome.passed() {
            run.outcome.output = self.output_if_as_new().unwrap_or_default();
        }
        run
    }

    /// As [`Self::settle`], with all that a report shows of a failure.
    pub(crate) fn attempt(&mut self, case: &Case, allowance: Allowance) -> Attempt {
        let mut run = self.settle(&*case.key, case.info.visibility, allowance);
        if run.end == End::Panic {
            self.panicked.insert(case.info.id.clone());
        }
        let outcome = &mut run.outcome;
        if let Some(failure) = &mut outcome.failure {
            if outcome.verdict != Verdict::NotImplemented {
                failure.input = shortened_input(case.key.question());
                let draw = || case.key.draw(run.answer.as_deref());
                failure.figures = CaseFault::catch("a picture", draw).unwrap_or_default();
            }
            if outcome.verdict == Verdict::Timeout && pathgrade_runner::was_cut(&outcome.output) {
                failure.message += " It printed a great deal, which takes time too.";
            }
        }
        run
    }

    /// Starting a worker costs as much as dozens of cases, so it is spared where it can change nothing.
    fn needs_fresh_worker(&self, run: &Attempt) -> bool {
        !run.outcome.passed() && (run.end == End::Stop || self.output_if_as_new().is_none())
    }

    fn output_if_as_new(&self) -> Option<String> {
        self.worker.as_ref()?.output_if_as_new()
    }

    /// A quick try, on whatever worker there is.
    pub(crate) fn probe(
        &mut self,
        key: &dyn AnswerKey,
        visibility: Visibility,
        allowance: Allowance,
    ) -> Attempt {
        let attempt = self.run(key, visibility, allowance);
        if attempt.end == End::Stop {
            self.retire_worker();
        }
        attempt
    }

    fn run(
        &mut self,
        key: &dyn AnswerKey,
        visibility: Visibility,
        allowance: Allowance,
    ) -> Attempt {
        // A hidden input could otherwise be kept, and printed during a visible case.
        if self.has_served.is_some_and(|served| served != visibility) {
            self.retire_worker();
        }
        // Only now, or what a hidden case printed would be taken for this case's output.
        if self.is_over() {
            return Attempt::too_late();
        }
        self.has_served = Some(visibility);
        self.put(key.question(), |answer| key.judge(answer), allowance)
    }

    /// The one place where a question reaches a worker and its answer a judge.
    pub(crate) fn put(
        &mut self,
        question: &dyn Question,
        judge: impl FnOnce(&[u8]) -> Result<(), Objection>,
        allowance: Allowance,
    ) -> Attempt {
        let built = &self.program.built;
        match self.worker().and_then(|worker| worker.ask(question, allowance)) {
            Ok(answered) => Attempt::answered(judge, answered, self.limits, &built.binding),
            Err(stop) => {
                let mut run = Attempt::stopped(stop, allowance, self.limits);
                if let (Some(failure), Some(worker)) = (&mut run.outcome.failure, &self.worker) {
                    worker.locate_crash(failure);
                }
                run
            }
        }
    }

    fn worker(&mut self) -> Result<&mut Worker, Stop> {
        if let Some(why) = &self.unloadable {
            return Err(Stop::Crashed(why.clone()));
        }
        let start = || Worker::start(&self.program.built, self.limits);
        match self.worker.take().map_or_else(start, Ok) {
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

    /// Finds the lines and the frames of the panics that named no line, if there is time. With
    /// `is_thorough`, every visible panic gets its frames.
    pub(crate) fn trace_panics(
        &self,
        cases: &[Case],
        outcomes: &mut [Outcome],
        smallest: &SmallestCases,
        is_thorough: bool,
    ) {
        if self.is_over() {
            return;
        }
        for visibility in [Visibility::Visible, Visibility::Hidden] {
            let mut panics = Vec::new();
            for (Case { info, key }, outcome) in cases.iter().zip(&mut *outcomes) {
                let is_panic =
                    self.panicked.contains(&info.id) && outcome.verdict == Verdict::Crashed;
                if is_panic && info.visibility == visibility {
                    let shrunk = smallest.get(&info.id).zip(outcome.shrunk.as_mut());
                    panics.extend(outcome.failure.as_mut().map(|it| (key.question(), it)));
                    panics.extend(shrunk.map(|(key, it)| (key.question(), &mut it.failure)));
                }
            }
            if !is_thorough || visibility == Visibility::Hidden {
                panics.retain(|(_, failure)| failure.place.is_none());
            }
            self.program.trace(panics);
        }
    }
}

const STATE_WARNING: &str =
    "passed only in a fresh process: does an earlier call leave state behind?";

pub(crate) fn shortened_input(question: &dyn Question) -> String {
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
