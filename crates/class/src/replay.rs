//! Runs one case of a stored result again, for staff, with nothing hidden.

use pathgrade_engine::Grader;
use pathgrade_harness::{
    Case, CaseInfo, CaseResult, Origin, SubmissionResult, Verdict, Visibility, did_you_mean,
};
use pathgrade_runner::Submission;

const NAMED_CASES: usize = 10;

pub struct Replay {
    /// Of the one case.
    pub result: SubmissionResult,
    /// As YAML. A result has it only if the case failed.
    pub input: String,
    pub stored_verdict: Verdict,
    pub is_same_suite: bool,
}

/// `id` is the case's own, or the one that the student sees, such as `size/hidden-1`.
pub fn replay(
    grader: &Grader<'_>,
    stored: &SubmissionResult,
    submission: Submission,
    id: &str,
) -> Result<Replay, String> {
    let as_shown = stored.clone().for_student();
    let place = |result: &SubmissionResult| result.cases.iter().position(|it| it.info.id == id);
    let Some(was) = place(stored).or_else(|| place(&as_shown)).map(|at| &stored.cases[at]) else {
        return Err(format!("their result has no case `{id}`; {}", advice(stored, id)));
    };
    if was.info.origin == Origin::Fault {
        return Err(format!(
            "`{id}` stands for a known fault; `pathgrade check` on their folder runs their own cases"
        ));
    }
    let Some(case) = grader.cases.iter().find(|case| case.info.id == was.info.id) else {
        let id = &was.info.id;
        return Err(format!("the course has no case `{id}`; use the run's course and secret"));
    };
    let info = CaseInfo { visibility: Visibility::Visible, voided: None, ..case.info.clone() };
    let alone = Grader { cases: &[Case { info, key: case.key.clone() }], ..*grader };
    let result = alone.grade(&stored.student, &Ok(submission));
    let suite = stored.provenance.as_ref().map(|provenance| &provenance.suite);
    Ok(Replay {
        result: SubmissionResult { unchecked_points: None, ..result },
        input: case.key.question().text(),
        stored_verdict: was.outcome.verdict,
        is_same_suite: suite == Some(&grader.suite_fingerprint()),
    })
}

/// A case of nearly that id, or else the first that they failed and cannot see.
fn advice(stored: &SubmissionResult, id: &str) -> String {
    let near = did_you_mean(id, stored.cases.iter().map(|case| &*case.info.id));
    let is_disputable =
        |case: &&CaseResult| case.is_failure() && case.info.visibility == Visibility::Hidden;
    let failed = stored.cases.iter().filter(is_disputable).take(NAMED_CASES);
    let failed: Vec<&str> = failed.map(|case| &*case.info.id).collect();
    match &failed[..] {
        _ if near.ends_with('?') => near,
        [] => "they failed no hidden case".to_owned(),
        _ => format!("the first hidden ones that they failed are {}", failed.join(", ")),
    }
}
