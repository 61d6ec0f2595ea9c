//! What came of running a submission, apart from what it is worth. This is what is cached, so a
//! changed weight runs nothing.

use std::collections::BTreeMap;

use pathgrade_harness::{Case, LikelyFault, Outcome, Sign, Status, SubmissionResult, Verdict};
use serde::{Deserialize, Serialize};

use crate::error::NotRun;

#[derive(Serialize, Deserialize)]
pub(crate) struct CachedRun {
    pub not_run: Option<NotRun>,
    pub author: Option<String>,
    pub likely_faults: Vec<LikelyFault>,
    /// What those were worked out from.
    pub diagnosis_basis: String,
    /// An outcome leaves its sign out when it is written.
    outcomes: BTreeMap<String, (Outcome, Option<Sign>)>,
}

impl CachedRun {
    /// `None` if any of it is the grader's fault, which the next run must try again.
    pub(crate) fn of(
        result: &SubmissionResult,
        cases: &[Case],
        diagnosis_basis: String,
    ) -> Option<Self> {
        let outcomes = result.cases.iter().map(|case| (case.outcome.clone(), case.outcome.sign));
        // A fault in a void case leaves the status alone.
        let has_fault = result.cases.iter().any(|it| it.outcome.verdict == Verdict::GraderError);
        let not_run = match result.status {
            status if status == Status::GraderError || has_fault => return None,
            Status::Graded => None,
            status => Some(NotRun(status, result.message.clone()?)),
        };
        let outcomes = cases.iter().map(name).zip(outcomes).collect();
        let (author, likely_faults) = (result.author.clone(), result.likely_faults.clone());
        Some(Self { not_run, author, likely_faults, diagnosis_basis, outcomes })
    }

    /// One for each case, if it is known.
    pub(crate) fn take_outcomes(&mut self, cases: &[Case]) -> Vec<Option<Outcome>> {
        let take =
            |case| self.outcomes.remove(&name(case)).map(|(it, sign)| Outcome { sign, ..it });
        let mut outcomes: Vec<_> = cases.iter().map(take).collect();
        // Time-outs share a budget, so each depends on which other cases there are.
        if !self.outcomes.is_empty() || outcomes.iter().any(Option::is_none) {
            for outcome in &mut outcomes {
                outcome.take_if(|outcome| outcome.verdict == Verdict::Timeout);
            }
        }
        outcomes
    }
}

/// All of a case that its outcome depends on.
fn name(case: &Case) -> String {
    format!("{} {:?} {}", case.key.fingerprint(), case.info.visibility, case.info.id)
}
