//! The pinned solutions and faults, built, with cases put to them.

use pathgrade_harness::{Case, Outcome, PinnedFaults, Verdict, Visibility};
use pathgrade_runner::GraderFault;

use crate::case_runner::CaseRunner;
use crate::known_faults::{build, not_run, source_of};
use crate::program::Program;
use crate::{Grader, budget};

pub(super) struct Trial<'a> {
    right: Vec<Named<'a>>,
    faulty: Vec<Named<'a>>,
}

struct Named<'a> {
    name: String,
    program: Program<'a>,
}

impl<'a> Trial<'a> {
    pub(super) fn build(grader: &Grader<'a>, pinned: &PinnedFaults) -> Result<Self, GraderFault> {
        let Grader { builder, assignment, suite, .. } = *grader;
        let named = |name: &str, path: &str, text| {
            let program =
                build((builder, assignment, suite), name, source_of(assignment, path, text))?;
            Ok(Named { name: name.to_owned(), program })
        };
        let right = pinned.solutions.iter().map(|(path, text)| named(path, path, text.clone()));
        let base = pinned.solutions.get(&pinned.base).map_or("", String::as_str);
        let faulty = pinned.faults.iter().map(|fault| {
            let text = fault.apply(base).map_err(GraderFault::cannot("use the pinned faults"))?;
            named(&fault.name, &pinned.base, text)
        });
        Ok(Self {
            right: right.collect::<Result<_, _>>()?,
            faulty: faulty.collect::<Result<_, _>>()?,
        })
    }

    /// Gives those that some right solution does not pass.
    pub(super) fn remove_unfair(&self, cases: &mut Vec<Case>) -> Result<Vec<Case>, GraderFault> {
        let mut unfair = Vec::new();
        for solution in &self.right {
            let mut runner = solution.start()?;
            let verdicts = cases.iter().map(|case| verdict(&mut runner, case));
            let mut verdicts = verdicts.collect::<Result<Vec<_>, _>>()?.into_iter();
            unfair.extend(cases.extract_if(.., |_| verdicts.next() != Some(Verdict::Passed)));
        }
        Ok(unfair)
    }

    /// For each fault, whether one of `cases` catches it.
    pub(super) fn caught(&self, cases: &[Case]) -> Result<Vec<bool>, GraderFault> {
        let is_caught = |fault: &Named<'_>| {
            let mut runner = fault.start()?;
            for case in cases {
                if is_a_catch(verdict(&mut runner, case)?) {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        self.faulty.iter().map(is_caught).collect()
    }

    /// For each fault, which of many `cases` catch it. Time-outs are cut short.
    pub(super) fn table(&self, cases: &[Case]) -> Result<Vec<Vec<bool>>, GraderFault> {
        let row = |fault: &Named<'_>| {
            let (mut runner, limits) = (fault.start()?, &fault.program.limits);
            let outcomes =
                budget::run(cases, vec![None; cases.len()], limits, |case, allowance| {
                    runner.settle(&*case.key, Visibility::Visible, allowance)
                });
            Ok(outcomes.iter().map(|outcome| is_a_catch(outcome.verdict)).collect())
        };
        self.faulty.iter().map(row).collect()
    }
}

impl Named<'_> {
    fn start(&self) -> Result<CaseRunner<'_>, GraderFault> {
        CaseRunner::start(&self.program, None).map_err(|why| not_run(&self.name, why))
    }
}

fn verdict(runner: &mut CaseRunner<'_>, case: &Case) -> Result<Verdict, GraderFault> {
    match runner.settle(&*case.key, Visibility::Visible, budget::full(runner.limits)).outcome {
        Outcome { verdict: Verdict::GraderError, failure, .. } => Err(GraderFault(format!(
            "case {}: {}",
            case.info.id,
            failure.unwrap_or_default().message
        ))),
        outcome => Ok(outcome.verdict),
    }
}

/// Any large case could use up the time or the memory, so neither catches anything.
fn is_a_catch(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Wrong | Verdict::Crashed)
}
