//! Grades one-token slips of the reference, to find what a suite lets through.

use std::num::NonZeroUsize;
use std::time::Duration;

use pathgrade_harness::{Case, Fate, Mutation, Points, Status, Verdict};
use pathgrade_runner::{Source, Submission};

use super::slips::edits;
use crate::case_runner::CaseRunner;
use crate::error::NotRun;
use crate::known_solutions::KnownSolutions;
use crate::program::Program;
use crate::{Error, Explorer, Grader, budget, parallel};

/// For each survivor. The explorer turns it into a number of cases.
const EXPLORING: Duration = Duration::from_secs(3);

/// Tries at `most` so many. `None` if the reference itself loses marks, as every mutant then would.
pub fn mutate(
    grader: &Grader<'_>,
    most: NonZeroUsize,
    jobs: NonZeroUsize,
) -> Result<Option<Mutation>, Error> {
    let reference = KnownSolutions::of(grader.assignment, grader.suite)?.reference;
    if matches!(fate(grader, None, reference.clone()), Err(_) | Ok(Fate::Caught)) {
        return Ok(None);
    }
    let (file, explorer) = (reference.main.clone(), Explorer::new(grader, EXPLORING));
    let text = &reference.files[&file];
    let (edits, is_sample) = edits(text, most.get());
    let mutants = parallel::try_map(&edits, jobs, |edit| {
        let mut source = reference.clone();
        source.files.insert(file.clone(), edit.apply(text));
        let fate = fate(grader, explorer.as_ref(), source).unwrap_or_else(|why| match why {
            NotRun(Status::GraderError, message) => Fate::GraderError(message),
            NotRun(Status::LoadFailed, _) => Fate::Caught,
            NotRun(..) => Fate::NotBuilt,
        });
        Ok((edit.slip.clone(), fate))
    })?;
    let assignment = grader.assignment.id.clone();
    Ok(Some(Mutation { assignment, file, is_sample, mutants }))
}

fn fate(
    grader: &Grader<'_>,
    explorer: Option<&Explorer<'_>>,
    source: Source,
) -> Result<Fate, NotRun> {
    let Grader { builder, assignment, suite, .. } = *grader;
    let program = Program::build(builder, assignment, suite, Submission::Source(source))?;
    let mut runner = CaseRunner::start(&program, None)?;
    let is_unscored = |case: &Case| case.info.max_score == Points::ZERO;
    let mut cases = Vec::from_iter(grader.cases);
    // Each change between visible and hidden cases costs a worker.
    cases.sort_by_key(|case| (is_unscored(case), case.info.visibility));
    // Mutants often hang, so the first failure ends the run.
    for case in cases {
        let (key, id) = (&*case.key, &case.info.id);
        let outcome = runner.settle(key, case.info.visibility, budget::full(runner.limits)).outcome;
        match outcome.verdict {
            Verdict::Passed => {}
            Verdict::GraderError => {
                let why = outcome.failure.unwrap_or_default().message;
                return Err(NotRun(Status::GraderError, format!("case {id}: {why}")));
            }
            _ if !is_unscored(case) => return Ok(Fate::Caught),
            Verdict::NotImplemented => {}
            _ => return Ok(Fate::CaughtWithoutPoints(id.clone())),
        }
    }
    let Some(explorer) = explorer else { return Ok(Fate::Survived { new_cases: 0 }) };
    let found = explorer.search(&mut runner);
    let survived = Fate::Survived { new_cases: found.tried };
    Ok(found.counterexamples.into_iter().next().map_or(survived, Fate::Refuted))
}
