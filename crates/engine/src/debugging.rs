//! What comes before and after a case's run under a debugger.

use pathgrade_harness::{Case, CaseResult, Limits, Verdict};
use pathgrade_runner::{Answered, Binding};

use crate::attempt::Attempt;
use crate::case_runner::{CaseRunner, shortened_input};
use crate::error::NotRun;
use crate::program::Program;

/// Why the case would call none of the student's code: `program` lacks one of its functions.
pub fn why_not_called(program: &Program<'_>, case: &Case) -> Result<Option<String>, NotRun> {
    let mut absences = CaseRunner::start(program, None)?.absences;
    Ok(case.key.question().functions().iter().find_map(|function| absences.remove(*function)))
}

pub fn judge_debugged(case: &Case, answered: Answered, binding: &Binding) -> CaseResult {
    let Case { info, key } = case;
    let mut outcome = match key.fault() {
        Some(fault) => Attempt::failed(Verdict::GraderError, fault.0.clone()).outcome,
        None => {
            Attempt::answered(|it| key.judge(it), answered, &Limits::default(), binding).outcome
        }
    };
    if let Some(failure) = &mut outcome.failure {
        failure.input = shortened_input(key.question());
    }
    let mut info = info.clone();
    for note in [&mut info.about, &mut info.hint].into_iter().flatten() {
        *note = binding.with_local_names(note);
    }
    CaseResult::new(info, outcome)
}
