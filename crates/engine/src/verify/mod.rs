//! Grades the suite itself.

mod mutants;
mod slips;
mod subjects;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use pathgrade_harness::{
    Case, CaseFault, Finding, LikelyFault, Objection, Points, Standing, Status, SubmissionResult,
    Verdict, Verification, Visibility,
};
use pathgrade_runner::{GraderFault, Language, Submission};

pub use self::mutants::mutate;
use self::subjects::{Expect, HARMLESS, Subject, subjects};
use crate::diagnosis::why_stale;
use crate::{Answers, Error, Grader, Options, Shrinking, TestMarker, parallel, snapshot_changes};

/// A right solution that uses more than this share of a time limit gets a warning. It is no
/// failure, since the share depends on the machine and on what else it is doing.
const WELL_INSIDE: f64 = 0.25;
/// MessagePack that is of no answer's type, and bytes that are not MessagePack.
const GARBAGE: [&[u8]; 4] = [b"", b"\xc1", b"\xa4junk", b"\xdd\xff\xff\xff\xff"];

/// Right solutions in other `languages` than these are passed over.
pub fn verify(
    grader: &Grader<'_>,
    languages: &[Language],
    jobs: NonZeroUsize,
) -> Result<Verification, Error> {
    let grader = Grader {
        options: Options {
            shrinking: Shrinking::UntilTiny,
            names_faults: true,
            ..Options::default()
        },
        ..*grader
    };
    let snapshots = snapshots(&grader)?;
    let subjects = subjects(grader.assignment, grader.suite, languages)?;
    let graded = parallel::try_map(&subjects, jobs, |subject| {
        let language = subject.source.language;
        if language != Language::declaring()
            && let Err(why) = grader.builder.compiler(language)
        {
            let (subject, detail) = (subject.name.clone(), format!("not graded: {why}"));
            return Ok((
                Finding { subject, standing: Standing::Warning, score: None, detail },
                Vec::new(),
            ));
        }
        let result = grader.grade(&subject.name, &Ok(Submission::Source(subject.source.clone())));
        match result.status {
            Status::GraderError => Err(GraderFault(result.message.unwrap_or_default())),
            _ => Ok((finding(subject, &result), result.likely_faults)),
        }
    })?;
    let (graded, named): (Vec<_>, Vec<_>) = graded.into_iter().unzip();
    Ok(Verification {
        assignment: grader.assignment.id.to_owned(),
        findings: [snapshots, junk(grader.cases)]
            .into_iter()
            .chain(odd_answers(grader.cases))
            .chain(likely_faults(&grader, &subjects, &named)?)
            .chain(own_tests(&grader)?)
            .chain(graded)
            .collect(),
        duplicates: duplicates(grader.cases),
    })
}

/// The right solution in one of `languages` that takes the longest to grade here, with that time.
pub fn slowest_right_solution(
    grader: &Grader<'_>,
    languages: &[Language],
) -> Result<Option<(String, Duration)>, Error> {
    let mut right = subjects(grader.assignment, grader.suite, languages)?;
    right.retain(|it| it.expect == Expect::Right && !it.name.starts_with(HARMLESS));
    let timed = right.into_iter().map(|Subject { name, source, .. }| {
        let result = grader.grade(&name, &Ok(Submission::Source(source)));
        (name, Duration::from_secs_f64(result.cases.iter().map(|case| case.outcome.seconds).sum()))
    });
    Ok(timed.max_by_key(|&(_, time)| time))
}

fn snapshots(&Grader { assignment, suite, builder, .. }: &Grader<'_>) -> Result<Finding, Error> {
    let (holds, detail) = match snapshot_changes(&Answers { assignment, suite, builder })?.len() {
        0 => (true, "current".to_owned()),
        count => (false, format!("{count} differ from the reference; run `pathgrade snapshot`")),
    };
    Ok(Finding {
        subject: "snapshots".to_owned(),
        standing: Standing::of(holds),
        score: None,
        detail,
    })
}

/// `None` if no fault has an explanation. `named` has what was said of each subject.
fn likely_faults(
    grader: &Grader<'_>,
    subjects: &[Subject],
    named: &[Vec<LikelyFault>],
) -> Result<Option<Finding>, Error> {
    let faults = Vec::from_iter(
        subjects.iter().zip(named).filter(|(it, _)| matches!(it.expect, Expect::Fault { .. })),
    );
    let mistaken = faults.iter().find_map(|(fault, named)| {
        let other = named.iter().find(|it| it.name != fault.name)?;
        Some(format!("`{}` is taken for `{}`", fault.name, other.name))
    });
    let (standing, detail) = match why_stale(grader)?.or(mistaken) {
        Some(why) => (Standing::Warning, why),
        None if grader.suite.fault_records().is_none() => return Ok(None),
        None => {
            let count = faults.iter().filter(|(_, named)| !named.is_empty()).count();
            (Standing::Holds, format!("{count} of {} are named", faults.len()))
        }
    };
    Ok(Some(Finding { subject: "likely faults".to_owned(), standing, score: None, detail }))
}

/// `None` if the suite does not mark students' own cases.
fn own_tests(grader: &Grader<'_>) -> Result<Option<Finding>, Error> {
    let (holds, detail) = match TestMarker::new(grader, false) {
        Ok(None) => return Ok(None),
        Ok(Some(marker)) => marker.prove()?,
        Err(error) => (false, error.cause),
    };
    Ok(Some(Finding {
        subject: "own cases".to_owned(),
        standing: Standing::of(holds),
        score: None,
        detail,
    }))
}

fn junk(cases: &[Case]) -> Finding {
    let mut fed = 0;
    let fooled = cases.iter().find(|case| {
        let answers = case.key.question().junk();
        fed += answers.len() + GARBAGE.len();
        answers.iter().map(Vec::as_slice).chain(GARBAGE).any(|answer| {
            let judge = || (case.key.draw(Some(answer)), case.key.judge(answer)).1;
            !matches!(CaseFault::catch("the judge", judge), Ok(Err(Objection::Mistake(_))))
        })
    });
    let detail = fooled.map_or(format!("{fed} rejected"), |case| {
        format!("{} accepts one, or panics", case.info.id)
    });
    Finding {
        subject: "junk answers".to_owned(),
        standing: Standing::of(fooled.is_none()),
        score: None,
        detail,
    }
}

/// `None` if no kind has any. A student who gave one would get no mark, and not a wrong one.
fn odd_answers(cases: &[Case]) -> Option<Finding> {
    let answers = cases.iter().map(|case| (case, case.key.question().odd_answers()));
    let fed =
        Vec::from_iter(answers.flat_map(|(case, all)| all.into_iter().map(move |it| (case, it))));
    let fault = fed.iter().find_map(|(case, answer)| match case.key.judge(answer) {
        Err(Objection::Fault(fault)) => Some(format!(
            "one stops the judge in {}, so a student who gave it would get no mark: {fault}",
            case.info.id
        )),
        _ => None,
    });
    (!fed.is_empty()).then(|| Finding {
        subject: "odd answers".to_owned(),
        standing: if fault.is_some() { Standing::Warning } else { Standing::Holds },
        score: None,
        detail: fault.unwrap_or_else(|| format!("{} judged", fed.len())),
    })
}

fn finding(subject: &Subject, result: &SubmissionResult) -> Finding {
    let verdict = match subject.expect {
        _ if result.status != Status::Graded => {
            Err(format!("not graded: {}", result.message.as_deref().unwrap_or_default()))
        }
        Expect::Right => right(result),
        Expect::Starter if result.score == Points::ZERO => Ok(String::new()),
        Expect::Starter => Err("it must score 0".to_owned()),
        Expect::Fault { unscored, .. } => fault(result, unscored),
    };
    let standing = match (&verdict, subject.expect) {
        (Err(_), Expect::Fault { is_newer_than_the_suite: true, .. }) => Standing::Outdated,
        (Ok(_), Expect::Right) if slowest_case(result).1 > WELL_INSIDE => Standing::Warning,
        _ => Standing::of(verdict.is_ok()),
    };
    let score = Some(result.score.shown_out_of(result.max_score));
    Finding {
        subject: subject.name.clone(),
        standing,
        score,
        detail: verdict.unwrap_or_else(|why| why),
    }
}

fn right(result: &SubmissionResult) -> Result<String, String> {
    if let Some(case) = result.cases.iter().find(|case| case.is_failure()) {
        let why = case.outcome.failure.as_ref().map_or("", |failure| &failure.message);
        return Err(format!("it fails {}: {why}", case.info.id));
    }
    let (id, share) = slowest_case(result);
    let percent = (share * 100.0).ceil();
    Ok(if share > WELL_INSIDE {
        format!(
            "{id} takes {percent}% of its time limit here; raise the limit if you grade on this machine"
        )
    } else {
        format!("within {percent}% of the time limit")
    })
}

/// Its id, and the share of its time limit that it took.
fn slowest_case(result: &SubmissionResult) -> (&str, f64) {
    let shares = result.cases.iter().map(|case| (&*case.info.id, case.outcome.share_of_limit));
    shares.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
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
