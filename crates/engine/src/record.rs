//! What came of running a submission, apart from what it is worth. This is what is cached, so a
//! changed weight runs nothing.

use std::collections::BTreeMap;

use pathgrade_harness::{Case, Outcome, Status, SubmissionResult, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) enum Record {
    NotRun(NotRun),
    Ran { author: Option<String>, outcomes: BTreeMap<String, Outcome> },
}

/// Why no case was run.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct NotRun(pub Status, pub String);

/// What is already known of a submission.
pub(crate) struct Known {
    pub author: Option<String>,
    /// One for each case.
    pub outcomes: Vec<Option<Outcome>>,
}

impl Record {
    /// `None` if any of it is the grader's fault, which the next run must try again.
    pub(crate) fn of(result: &SubmissionResult, cases: &[Case]) -> Option<Self> {
        let outcomes = result.cases.iter().map(|case| case.outcome.clone());
        match result.status {
            Status::GraderError => None,
            // A fault in a void case leaves the status alone.
            _ if result.cases.iter().any(|case| case.outcome.verdict == Verdict::GraderError) => {
                None
            }
            Status::Graded => Some(Self::Ran {
                author: result.author.clone(),
                outcomes: cases.iter().map(name).zip(outcomes).collect(),
            }),
            status => Some(Self::NotRun(NotRun(status, result.message.clone()?))),
        }
    }

    pub(crate) fn recall(self, cases: &[Case]) -> Result<Known, NotRun> {
        let (author, mut recorded) = match self {
            Self::NotRun(not_run) => return Err(not_run),
            Self::Ran { author, outcomes } => (author, outcomes),
        };
        let mut outcomes: Vec<_> = cases.iter().map(|case| recorded.remove(&name(case))).collect();
        // Time-outs share a budget, so each depends on which other cases there are.
        if !recorded.is_empty() || outcomes.iter().any(Option::is_none) {
            for outcome in &mut outcomes {
                outcome.take_if(|outcome| outcome.verdict == Verdict::Timeout);
            }
        }
        Ok(Known { author, outcomes })
    }
}

/// All of a case that its outcome depends on.
fn name(case: &Case) -> String {
    format!("{} {:?} {}", case.key.fingerprint(), case.info.visibility, case.info.id)
}
