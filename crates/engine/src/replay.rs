//! Runs one case of a stored result again, for staff, with nothing hidden.

use pathgrade_harness::{Case, CaseInfo, SubmissionResult, Verdict, Visibility, did_you_mean};
use pathgrade_runner::Submission;

use crate::Grader;

pub struct Replay {
    /// Of the one case.
    pub result: SubmissionResult,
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
        let failed = stored.cases.iter().filter(|case| case.is_failure());
        let failed: Vec<&str> = failed.map(|case| &*case.info.id).take(20).collect();
        let advice = match &failed[..] {
            [] => "they failed none".to_owned(),
            _ => did_you_mean(id, failed),
        };
        return Err(format!("their result has no case `{id}`; {advice}"));
    };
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
        stored_verdict: was.outcome.verdict,
        is_same_suite: suite == Some(&grader.suite_fingerprint()),
    })
}
