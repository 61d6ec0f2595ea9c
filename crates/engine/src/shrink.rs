//! Finds a smallest input that fails as a case did.

use std::collections::HashSet;
use std::sync::Arc;

use pathgrade_harness::{AnswerKey, Case, CaseInfo, Outcome, Shrunk, Verdict, Visibility};

use crate::budget;
use crate::sitting::Sitting;

/// For one failure. Work is counted and not timed, so the result is the same on any machine.
const MOST_CALLS: usize = 1000;
const MOST_CANDIDATES: usize = 20_000;
/// What it costs, in calls, to end or hang a worker.
const LOST_WORKER: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shrinking {
    /// One failure of each of the first three causes: as many as `check` shows.
    #[default]
    FirstCauses,
    /// One failure after another, until one becomes tiny.
    UntilTiny,
}

pub(crate) fn shrink_failures(
    sitting: &mut Sitting<'_>,
    cases: &[Case],
    outcomes: &mut [Outcome],
    how: Shrinking,
) {
    let can_shrink =
        |outcome: &Outcome| matches!(outcome.verdict, Verdict::Wrong | Verdict::Crashed);
    let mut failures: Vec<_> =
        cases.iter().zip(outcomes).filter(|(_, outcome)| can_shrink(outcome)).collect();
    failures.retain(|(case, _)| case.info.voided.is_none());
    // A cause is best shown by a case that the student can see.
    failures.sort_by_key(|(case, _)| case.info.visibility == Visibility::Hidden);
    let mut causes = HashSet::new();
    for (case, outcome) in failures {
        if how == Shrinking::FirstCauses && (causes.len() == 3 || !causes.insert(outcome.cause())) {
            continue;
        }
        // It may have been shrunk in an earlier run.
        if outcome.shrunk.is_none() {
            shrink(sitting, case, outcome);
        }
        if how == Shrinking::UntilTiny && outcome.shrunk.as_ref().is_some_and(|shrunk| shrunk.tiny)
        {
            return;
        }
    }
}

fn shrink(sitting: &mut Sitting<'_>, case: &Case, outcome: &mut Outcome) {
    let smallest = descend(sitting, case, outcome);
    // It was found on a worker that had seen other inputs, so a fresh one has the last word.
    sitting.retire_worker();
    let info = CaseInfo { id: String::new(), ..case.info.clone() };
    let confirmed = sitting
        .attempt(&Case { info, key: smallest.clone() }, budget::full(sitting.limits))
        .outcome;
    let (key, shown) = if confirmed.cause() == outcome.cause() {
        (&smallest, confirmed)
    } else {
        (&case.key, outcome.clone())
    };
    let Some(failure) = shown.failure else { return };

    let size = key.question().size();
    outcome.minimal = Some(key.question().case_file(&case.info.id.replace('/', "-")));
    outcome.shrunk = Some(Shrunk {
        size: size.to_string(),
        tiny: size.is_tiny(),
        failure,
        output: shown.output,
    });
}

fn descend(sitting: &mut Sitting<'_>, case: &Case, outcome: &Outcome) -> Arc<dyn AnswerKey> {
    let allowance = budget::share(sitting.limits, 16);
    let mut tried = HashSet::from([case.key.question().encoded().to_vec()]);
    let (mut best, mut calls, mut candidates) = (case.key.clone(), 0, 0);
    loop {
        let mut better = None;
        for candidate in best.question().simpler() {
            candidates += 1;
            if calls >= MOST_CALLS || candidates >= MOST_CANDIDATES {
                break;
            }
            let Some(question) =
                candidate.filter(|question| tried.insert(question.encoded().to_vec()))
            else {
                continue;
            };
            let Some(key) = question.key_from_reference() else { continue };
            let (tried, worker_lives) = sitting.probe(&*key, case.info.visibility, allowance);
            calls += if worker_lives {
                1
            } else {
                LOST_WORKER * if tried.verdict == Verdict::Timeout { 5 } else { 1 }
            };
            if tried.cause() == outcome.cause() {
                better = Some(key);
                break;
            }
        }
        match better {
            Some(key) => best = key,
            None => return best,
        }
    }
}
