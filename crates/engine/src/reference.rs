//! Gets an assignment's right answers from its kinds, and says what is wrong if there are none.

use std::sync::Arc;

use pathgrade_harness::{
    AnswerKey, Assignment, Case, CaseFault, CaseResult, InputError, Reference, Solution, Status,
    Suite, Verdict, WrittenCase,
};
use pathgrade_runner::{Builder, GraderFault, Submission};

use crate::case_runner::CaseRunner;
use crate::error::{Error, NotRun};
use crate::known_solutions::reference_in;
use crate::program::Program;
use crate::{CachePolicy, Grader, Options};

pub struct Answers<'a> {
    pub assignment: &'a Assignment,
    pub suite: &'a Suite,
    pub builder: &'a Builder,
}

/// A case, and what a message calls it.
pub(crate) type Named<'a> = (String, &'a WrittenCase);

impl Answers<'_> {
    pub fn solutions(&self, cases: &[Named<'_>]) -> Result<Vec<Solution>, Error> {
        let solve = |(key, (id, _)): (Arc<dyn AnswerKey>, &Named<'_>)| {
            key.question().solution().ok_or_else(|| self.error(format!("it fails case `{id}`")))
        };
        self.keys(cases)?.into_iter().zip(cases).map(solve).collect()
    }

    /// Refuses `cases` that a course's own reference fails. Its snapshots depend on `assignment.yaml`
    /// and on the starter's types, and can be edited, none of which they record.
    pub fn confirm(&self, cases: &[Case], remedy: &str) -> Result<(), Error> {
        let Self { assignment, suite, builder } = *self;
        if !suite.reference_file.is_some_and(|file| suite.folder.has(file)) {
            return Ok(());
        }
        let reference = Ok(Submission::Source(reference_in(&suite.folder)?));
        let grade = |cache_policy| {
            let options = Options { cache_policy, ..Options::default() };
            let grader = Grader { course: "", assignment, suite, cases, options, builder };
            let result = grader.grade("", &reference);
            // A checker's fault costs only its own cases, and each result will name it.
            let is_refuted = |case: &&CaseResult| {
                let Some(failure) = case.outcome.failure.as_ref().filter(|_| case.is_failure())
                else {
                    return false;
                };
                case.outcome.verdict != Verdict::GraderError
                    || failure.message == CaseFault::unfit_snapshot().0
            };
            match (result.status, result.cases.iter().find(is_refuted)) {
                (Status::Graded | Status::GraderError, None) => Ok(()),
                (Status::Graded | Status::GraderError, Some(case)) => Err(self.error(format!(
                    "it fails case `{}` itself, so the snapshots no longer fit the assignment, or its checker is wrong; run `{remedy}`. {}",
                    case.info.id,
                    case.outcome.failure.as_ref().map_or("", |failure| &failure.message)
                ))),
                (status, _) => Err(self.not_run(NotRun(status, result.message.unwrap_or_default()))),
            }
        };
        // A time-out on a busy machine must not stop the course for as long as it is cached.
        grade(CachePolicy::Reuse).or_else(|_| grade(CachePolicy::Replace))
    }

    pub(crate) fn keys(&self, cases: &[Named<'_>]) -> Result<Vec<Arc<dyn AnswerKey>>, Error> {
        self.check_that_it_runs()?;
        let key = |(id, case): &Named<'_>| {
            let key = case.question.clone().key_from_reference()?;
            let error = key.fault().map(|fault| match self.suite.reference_file {
                Some(_) => self.error(format!("it fails case `{id}`: {fault}")),
                None => GraderFault(format!("case {id}: {fault}")).into(),
            });
            Some(error.map_or(Ok(key), Err))
        };
        cases.iter().filter_map(key).collect()
    }

    /// So that a course's reference that is missing or does not build is not blamed on one case.
    fn check_that_it_runs(&self) -> Result<(), Error> {
        if self.suite.reference_file.is_none() {
            return Ok(());
        }
        let reference = Submission::Source(reference_in(&self.suite.folder)?);
        let program = Program::build(self.builder, self.assignment, self.suite, reference);
        let program = program.map_err(|why| self.not_run(why))?;
        let runner = CaseRunner::start(&program, None).map_err(|why| self.not_run(why))?;
        runner.absences.into_values().next().map_or(Ok(()), |why| Err(self.error(why)))
    }

    fn not_run(&self, NotRun(status, why): NotRun) -> Error {
        match status {
            Status::GraderError => GraderFault(why).into(),
            Status::LoadFailed => self.error(why),
            _ => self.error(format!("it does not build:\n{why}")),
        }
    }

    fn error(&self, cause: String) -> Error {
        InputError::new(self.suite.folder.path().join(Reference::FILE), cause).into()
    }
}
