//! Grades the suite itself.

mod subjects;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};

use pathgrade_harness::{
    Case, Finding, Points, Status, SubmissionResult, Verdict, Verification, Visibility,
};
use pathgrade_runner::{GraderFault, Submission};

pub use self::subjects::faults_schema;
use self::subjects::{Expect, Subject, subjects};
use crate::{Answers, Grader, NoAnswer, Options, Shrinking, parallel, snapshot_changes};

/// A right solution may use this share of a time limit.
const WELL_INSIDE: f64 = 0.25;
/// MessagePack that is of no answer's type, and bytes that are not MessagePack.
const GARBAGE: [&[u8]; 4] = [b"", b"\xc1", b"\xa4junk", b"\xdd\xff\xff\xff\xff"];

pub fn verify(grader: &Grader<'_>, jobs: NonZeroUsize) -> Result<Verification, NoAnswer> {
    let grader = Grader {
        options: Options { shrinking: Shrinking::UntilTiny, ..Options::default() },
        ..*grader
    };
    let snapshots = snapshots(&grader)?;
    let graded = parallel::try_map(&subjects(grader.assignment, grader.suite)?, jobs, |subject| {
        let result = grader.grade(&subject.name, &Ok(Submission::Source(subject.source.clone())));
        match result.status {
            Status::GraderError => Err(GraderFault(result.message.unwrap_or_default())),
            _ => Ok(finding(subject, &result)),
        }
    })?;
    Ok(Verification {
        assignment: grader.assignment.id.to_owned(),
        findings: [snapshots, junk(grader.cases)].into_iter().chain(graded).collect(),
        duplicates: duplicates(grader.cases),
    })
}

fn snapshots(&Grader { assignment, suite, builder, .. }: &Grader<'_>) -> Result<Finding, NoAnswer> {
    let (holds, detail) = match snapshot_changes(&Answers { assignment, suite, builder })?.len() {
        0 => (true, "current".to_owned()),
        count => (false, format!("{count} differ from the reference; run `pathgrade snapshot`")),
    };
    Ok(Finding { subject: "snapshots".to_owned(), holds, score: None, detail })
}

fn junk(cases: &[Case]) -> Finding {
    let mut fed = 0;
    let fooled = cases.iter().find(|case| {
        let answers = case.key.question().junk();
        fed += answers.len() + GARBAGE.len();
        answers.iter().map(Vec::as_slice).chain(GARBAGE).any(|answer| {
            let judge = || (case.key.draw(Some(answer)), case.key.judge(answer)).1;
            !matches!(panic::catch_unwind(AssertUnwindSafe(judge)), Ok(Err(_)))
        })
    });
    let detail = fooled.map_or(format!("{fed} rejected"), |case| {
        format!("{} accepts one, or panics", case.info.id)
    });
    Finding { subject: "junk answers".to_owned(), holds: fooled.is_none(), score: None, detail }
}

fn finding(subject: &Subject, result: &SubmissionResult) -> Finding {
    let verdict = match subject.expect {
        _ if result.status != Status::Graded => {
            Err(format!("not graded: {}", result.message.as_deref().unwrap_or_default()))
        }
        Expect::Right => right(result),
        Expect::Starter if result.score == Points::ZERO => Ok(String::new()),
        Expect::Starter => Err("it must score 0".to_owned()),
        Expect::Fault { unscored } => fault(result, unscored),
    };
    let score = Some(result.score.shown_out_of(result.max_score));
    Finding {
        subject: subject.name.clone(),
        holds: verdict.is_ok(),
        score,
        detail: verdict.unwrap_or_else(|why| why),
    }
}

fn right(result: &SubmissionResult) -> Result<String, String> {
    if let Some(case) = result.cases.iter().find(|case| case.is_failure()) {
        let why = case.outcome.failure.as_ref().map_or("", |failure| &failure.message);
        return Err(format!("it fails {}: {why}", case.info.id));
    }
    let slowest = result
        .cases
        .iter()
        .max_by(|a, b| a.outcome.share_of_limit.total_cmp(&b.outcome.share_of_limit));
    let (id, share) =
        slowest.map_or(("", 0.0), |case| (&case.info.id, case.outcome.share_of_limit));
    let percent = (share * 100.0).ceil();
    if share > WELL_INSIDE {
        Err(format!("{id} takes {percent}% of its time limit"))
    } else {
        Ok(format!("within {percent}% of the time limit"))
    }
}

fn fault(result: &SubmissionResult, unscored: bool) -> Result<String, String> {
    let failed: Vec<_> = result.cases.iter().filter(|case| case.is_failure()).collect();
    let visible: Vec<_> =
        failed.iter().filter(|case| case.info.visibility == Visibility::Visible).collect();
    if failed.is_empty() {
        return Err("no case catches it".to_owned());
    }
    if !visible.iter().any(|case| unscored || case.info.max_score > Points::ZERO) {
        return Err("no visible case with points catches it".to_owned());
    }
    let cost: Points = failed.iter().map(|case| case.info.max_score).sum();
    let caught = format!("costs {cost}, in {} of {} cases", failed.len(), result.cases.len());
    let runs_away = failed
        .iter()
        .any(|case| matches!(case.outcome.verdict, Verdict::Timeout | Verdict::OutOfMemory));
    let shrunk = visible
        .iter()
        .filter_map(|case| case.outcome.shrunk.as_ref())
        .max_by_key(|shrunk| shrunk.tiny);
    match shrunk {
        Some(shrunk) if shrunk.tiny || runs_away => {
            Ok(format!("{caught}; shrinks to {}", shrunk.size))
        }
        Some(shrunk) => Err(format!("{caught}, but shrinks only to {}", shrunk.size)),
        None => Ok(caught),
    }
}

fn duplicates(cases: &[Case]) -> Vec<Vec<String>> {
    let mut by_input = BTreeMap::<String, Vec<String>>::new();
    for case in cases {
        by_input.entry(case.key.question().fingerprint()).or_default().push(case.info.id.clone());
    }
    by_input.into_values().filter(|ids| ids.len() > 1).collect()
}
