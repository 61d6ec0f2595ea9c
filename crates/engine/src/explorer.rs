//! Looks for a case that shows a submission with full marks to be wrong.
//!
//! The work is counted and not timed, so every machine finds the same. Only a failure that would
//! surely stand in the suite is reported.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::time::Duration;

use pathgrade_harness::{
    AnswerKey, Case, CaseFault, Counterexample, Exploration, Outcome, Status, SubmissionResult,
    Verdict, Visibility,
};
use pathgrade_runner::{CacheSection, Submission};

use crate::attempt::Attempt;
use crate::case_runner::CaseRunner;
use crate::error::NotRun;
use crate::explore::{NewCases, Next};
use crate::program::Program;
use crate::shrink::descend;
use crate::{CachePolicy, CacheUse, Grader, budget};

const CASES_A_SECOND: f64 = 200.0;
/// Memory bounds how many are shared between submissions.
const MOST_KEPT: usize = 2000;
/// A submission is stopped once its own processor time is this many times what was asked for.
const SLOWEST: u32 = 5;
/// One descent allows few time-outs, and a hang needs one for each step.
const DESCENTS_OF_A_RUNAWAY: usize = 3;

pub struct Explorer<'a> {
    grader: &'a Grader<'a>,
    cases: NewCases,
    count: usize,
    most_time: Duration,
    /// Those that earn points. A student need not have written any other.
    functions: BTreeSet<&'a str>,
}

impl<'a> Explorer<'a> {
    /// `time` becomes a number of cases. `None` if no kind that earns points has a generator.
    pub fn new(grader: &'a Grader<'a>, time: Duration) -> Option<Self> {
        let scored = || grader.scored_cases().map(|case| case.key.question());
        // A suite has many cases of the kinds that matter, and few of those that are slow.
        let weight = |kind: &str| scored().filter(|question| question.kind() == kind).count();
        let count = (time.as_secs_f64() * CASES_A_SECOND).ceil() as usize;
        let cases = NewCases::new(
            grader.assignment,
            weight,
            grader.suite.explore_seed,
            count.min(MOST_KEPT),
        );
        let most_time = time.saturating_mul(SLOWEST).saturating_add(grader.suite.limits.budget);
        let functions = scored().flat_map(|question| question.functions()).collect();
        (!cases.is_empty()).then_some(Self { grader, cases, count, most_time, functions })
    }

    /// `None` unless `graded`, which the grader made of `submission`, has full marks.
    pub fn explore(
        &self,
        submission: &Submission,
        graded: &SubmissionResult,
    ) -> Option<(Exploration, CacheUse)> {
        if graded.status != Status::Graded || graded.score < graded.max_score {
            return None;
        }
        let Grader { assignment, suite, builder, options, .. } = *self.grader;
        // A key's fingerprint covers how a course's own assignment is judged.
        let mut kinds = HashSet::new();
        let samples =
            self.grader.scored_cases().filter(|it| kinds.insert(it.key.question().kind()));
        let samples: Vec<&str> = samples.map(|case| case.key.fingerprint()).collect();
        let cases = (self.cases.fingerprint(), self.count, &self.functions, samples);
        let run = self.grader.cache_key(graded.provenance.as_ref()?);
        let key = ("explore", run, cases, suite.reference_text());

        let read = || builder.cache().get(CacheSection::Outcomes, &key);
        if let Some(known) = (options.cache_policy == CachePolicy::Reuse).then(read).flatten() {
            return Some((known, CacheUse::Hit));
        }
        let search = || -> Result<_, NotRun> {
            let program = Program::build(builder, assignment, suite, submission.clone())?;
            Ok(self.search(&mut CaseRunner::start(&program, None)?))
        };
        // Whatever goes wrong here, the mark stands.
        let exploration = CaseFault::catch("the explorer", search).ok().and_then(Result::ok);
        let exploration =
            exploration.unwrap_or(Exploration { had_grader_error: true, ..Exploration::default() });
        if options.cache_policy != CachePolicy::Ignore && !exploration.had_grader_error {
            builder.cache().put(CacheSection::Outcomes, &key, &exploration);
        }
        Some((exploration, CacheUse::Miss))
    }

    /// Finds at most one counterexample of each kind.
    pub(crate) fn search(&self, runner: &mut CaseRunner<'_>) -> Exploration {
        let (mut exploration, mut spent) = (Exploration::default(), Duration::ZERO);
        let mut kinds_that_ran_away = HashSet::new();
        self.cases.each(self.count, |case| {
            if case.key.fault().is_some() || !self.is_required(&*case.key) {
                return Next::AnyKind;
            }
            if spent >= self.most_time {
                exploration.was_too_slow = true;
                return Next::Nothing;
            }
            let Attempt { outcome, lost, .. } = ask(runner, &*case.key);
            // A slow language's time counts for less, by its factor.
            let limit = self.grader.suite.limits.cpu;
            spent +=
                limit.mul_f64(lost.div_duration_f64(runner.limits.cpu) + outcome.share_of_limit);
            exploration.tried += 1;
            exploration.had_grader_error |= outcome.verdict == Verdict::GraderError;
            // Shrinking a runaway is slow, so each kind gets one try.
            let is_repeat =
                is_runaway(&outcome) && !kinds_that_ran_away.insert(case.info.id.clone());
            if !is_failure(&outcome) || is_repeat {
                return Next::AnyKind;
            }
            let Some(found) = self.confirm(runner, case, &outcome) else { return Next::AnyKind };
            exploration.counterexamples.push(found);
            Next::OtherKinds
        });
        exploration
    }

    fn is_required(&self, key: &dyn AnswerKey) -> bool {
        key.question().functions().iter().all(|function| self.functions.contains(function))
    }

    /// The shrunk case, or else the whole one, if a fresh worker fails it under the full limits.
    fn confirm(
        &self,
        runner: &mut CaseRunner<'_>,
        case: Case,
        outcome: &Outcome,
    ) -> Option<Counterexample> {
        let shrunk = CaseFault::catch("the shrinker", || shrink(runner, case.clone(), outcome));
        shrunk.into_iter().chain([case.key]).find_map(|key| {
            // A right solution may be too slow or too greedy for a large input.
            let is_sure = |it: &Outcome| !is_runaway(it) || key.question().size().is_tiny();
            if !self.is_required(&*key) || !is_sure(outcome) {
                return None;
            }
            runner.retire_worker();
            let again = ask(runner, &*key).outcome;
            (is_failure(&again) && is_sure(&again))
                .then(|| Counterexample::new(key.question(), again))
        })
    }
}

fn ask(runner: &mut CaseRunner<'_>, key: &dyn AnswerKey) -> Attempt {
    runner.settle(key, Visibility::Visible, budget::full(runner.limits))
}

fn shrink(runner: &mut CaseRunner<'_>, mut case: Case, outcome: &Outcome) -> Arc<dyn AnswerKey> {
    for _ in 0..if is_runaway(outcome) { DESCENTS_OF_A_RUNAWAY } else { 1 } {
        let smaller = descend(runner, &case, outcome);
        let is_done = Arc::ptr_eq(&smaller, &case.key) || smaller.question().size().is_tiny();
        case.key = smaller;
        if is_done {
            break;
        }
    }
    case.key
}

fn is_failure(outcome: &Outcome) -> bool {
    !matches!(outcome.verdict, Verdict::Passed | Verdict::Skipped | Verdict::GraderError)
}

fn is_runaway(outcome: &Outcome) -> bool {
    matches!(outcome.verdict, Verdict::Timeout | Verdict::OutOfMemory)
}
