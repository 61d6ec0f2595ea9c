//! Grades one submission: builds it, runs the cases and adds up the result.

use std::time::Instant;

use pathgrade_harness::{
    Assignment, Case, CaseResult, CompileCheck, Language, Outcome, Provenance, Reference, Status,
    SubmissionResult, Suite, Verdict, data,
};
use pathgrade_runner::{
    BuildError, Builder, Detail, GraderFault, Shelf, Source, StartError, Submission,
};

use crate::explore::explore;
use crate::record::{Known, NotRun, Record};
use crate::shrink::shrink_failures;
use crate::sitting::Sitting;
use crate::{Explore, Shrinking, budget, warnings, wording};

pub struct Grader<'a> {
    /// The course's name.
    pub course: &'a str,
    pub assignment: &'a Assignment,
    pub suite: &'a Suite,
    pub cases: &'a [Case],
    pub options: Options,
    pub builder: &'a Builder,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub compile_check: CompileCheck,
    pub shrinking: Shrinking,
    pub explore: Option<Explore>,
    pub memory: Memory,
    /// No case starts after this. For a platform that would otherwise end the run, with no result.
    pub deadline: Option<Instant>,
}

/// What is done with the outcomes that earlier runs have cached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Memory {
    #[default]
    Ignore,
    Replace,
    Reuse,
}

/// Whether a result took any building or running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Worked,
    Recalled,
}

impl From<GraderFault> for NotRun {
    fn from(fault: GraderFault) -> Self {
        Self(Status::GraderError, fault.0)
    }
}

impl Grader<'_> {
    /// Always gives a result. `submission` is what was found, or why nothing was.
    pub fn grade(
        &self,
        student: &str,
        submission: &Result<Submission, String>,
    ) -> SubmissionResult {
        self.grade_with_effort(student, submission).0
    }

    pub(crate) fn grade_with_effort(
        &self,
        student: &str,
        submission: &Result<Submission, String>,
    ) -> (SubmissionResult, Effort) {
        let graded = match submission {
            Ok(submission) => self.recall_or_run(submission).map_err(NotRun::from),
            Err(why) => Err(NotRun(Status::NoSubmission, why.clone())),
        };
        let (mut result, effort) =
            graded.unwrap_or_else(|not_run| (self.without_running(not_run), Effort::Worked));
        result.student = student.to_owned();
        if let Some(binding) =
            submission.as_ref().ok().and_then(|found| self.assignment.binding(found.language()))
        {
            wording::translate(&mut result, &binding);
        }
        result.warnings = warnings::of(&result, submission.as_ref().ok());
        (result, effort)
    }

    /// Changes with anything in the suite that could change a mark.
    pub(crate) fn suite_fingerprint(&self) -> String {
        let cases = self
            .cases
            .iter()
            .map(|Case { info, key }| (&info.id, info.max_score, key.fingerprint()));
        data::fingerprint(&(
            cases.collect::<Vec<_>>(),
            self.suite.limits,
            self.is_build_only_honoured(),
            &self.suite.stand_ins,
        ))
    }

    fn is_build_only_honoured(&self) -> bool {
        self.options.compile_check == CompileCheck::BuildOnly
    }

    fn recall_or_run(
        &self,
        submission: &Submission,
    ) -> Result<(SubmissionResult, Effort), GraderFault> {
        let provenance = Provenance {
            source: submission.fingerprint()?,
            suite: self.suite_fingerprint(),
            pathgrade: env!("CARGO_PKG_VERSION").to_owned(),
            compiler: match submission {
                Submission::Source(source) => {
                    Some(self.builder.compiler(source.language)?.to_owned())
                }
                Submission::Library(_) => None,
            },
            protections: self.builder.protections()?.clone(),
        };
        let Provenance { source, compiler, protections, .. } = &provenance;
        let settings = (
            self.assignment.id,
            self.suite.limits,
            self.is_build_only_honoured(),
            &self.suite.stand_ins,
        );
        let (cache, key) = (self.builder.cache(), (source, compiler, protections, settings));
        let memory = self.options.memory;

        let recorded =
            (memory == Memory::Reuse).then(|| cache.get(Shelf::Outcomes, &key)).flatten();
        let nothing = || Known { author: None, outcomes: vec![None; self.cases.len()] };
        let (result, effort) = match recorded.map(|record: Record| record.recall(self.cases)) {
            Some(Err(not_run)) => (self.without_running(not_run), Effort::Recalled),
            Some(Ok(Known { author, outcomes })) if outcomes.iter().all(Option::is_some) => {
                let result = self.add_up(self.cases, outcomes.into_iter().flatten().collect());
                (SubmissionResult { author, ..result }, Effort::Recalled)
            }
            known => {
                let known = known.and_then(Result::ok).unwrap_or_else(nothing);
                let run = self.run(submission, known.outcomes);
                let result = run.unwrap_or_else(|not_run| self.without_running(not_run));
                if memory != Memory::Ignore
                    && let Some(record) = Record::of(&result, self.cases)
                {
                    cache.put(Shelf::Outcomes, &key, &record);
                }
                (result, Effort::Worked)
            }
        };
        Ok((SubmissionResult { provenance: Some(provenance), ..result }, effort))
    }

    /// Runs the cases whose outcomes are not `known`.
    fn run(
        &self,
        submission: &Submission,
        known: Vec<Option<Outcome>>,
    ) -> Result<SubmissionResult, NotRun> {
        let limits = &self.suite.limits;
        let build = |detail| self.builder.build(submission, self.assignment, self.suite, detail);
        let built = build(Detail::Lean).map_err(|error| match error {
            BuildError::Rejected(words) => NotRun(Status::BuildFailed, words),
            BuildError::StandInMissing(words) => NotRun(Status::StandInMissing, words),
            BuildError::Fault(fault) => fault.into(),
        })?;
        let mut sitting =
            Sitting::start(&built, limits, self.options.deadline).map_err(|error| match error {
                StartError::Unusable(why) => NotRun(Status::LoadFailed, why),
                StartError::Fault(fault) => fault.into(),
            })?;
        if self.is_build_only_honoured() && submission.asks_for_compile_check() {
            let absent = self
                .assignment
                .functions
                .iter()
                .filter_map(|function| sitting.absence(function.name));
            let first_line =
                "It builds. Its first line is `// compile_check`, so no case was run.".to_owned();
            return Err(NotRun(
                Status::BuildOnly,
                [first_line].into_iter().chain(absent).collect::<Vec<_>>().join("\n"),
            ));
        }

        let mut outcomes = budget::run(self.cases, known, limits, |case, allowance| {
            sitting.attempt(case, allowance)
        });
        // Someone who runs a single case is debugging it, and wants to see what it prints.
        if let [only] = &mut outcomes[..]
            && only.output.is_empty()
        {
            only.output = sitting.retire_worker();
        }
        let (mut cases, mut explored) = (self.cases.to_vec(), None);
        if let Some(how) = self.options.explore {
            let (tried, found) = explore(&mut sitting, self.assignment, how);
            explored = Some(tried);
            for (case, outcome) in found {
                cases.push(case);
                outcomes.push(outcome);
            }
        }
        if self.assignment.reference == Reference::BuiltIn {
            shrink_failures(&mut sitting, &cases, &mut outcomes, self.options.shrinking);
        }
        if sitting.has_untraced_panics()
            && !sitting.is_over()
            && let Submission::Source(Source { language: Language::Rust, .. }) = submission
            && let Ok(traceable) = build(Detail::LineTables)
        {
            sitting.trace_panics(&traceable, &cases, &mut outcomes);
        }
        Ok(SubmissionResult {
            author: sitting.author.take(),
            explored,
            ..self.add_up(&cases, outcomes)
        })
    }

    fn without_running(&self, NotRun(status, message): NotRun) -> SubmissionResult {
        let verdict = match status {
            Status::BuildFailed | Status::LoadFailed => Verdict::BuildFailed,
            Status::GraderError => Verdict::GraderError,
            _ => Verdict::Skipped,
        };
        let outcomes = vec![Outcome::new(verdict); self.cases.len()];
        SubmissionResult { status, message: Some(message), ..self.add_up(self.cases, outcomes) }
    }

    fn add_up(&self, cases: &[Case], outcomes: Vec<Outcome>) -> SubmissionResult {
        let cases = cases
            .iter()
            .zip(outcomes)
            .map(|(case, outcome)| CaseResult::new(case.info.clone(), outcome));
        SubmissionResult::new(self.assignment.id, self.course, self.suite, cases.collect())
    }
}
