//! Finds a smallest input that fails as a case did.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use pathgrade_harness::{AnswerKey, Case, CaseFault, CaseInfo, Origin, Outcome, Shrunk, Verdict};

use crate::attempt::End;
use crate::budget;
use crate::case_runner::CaseRunner;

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

/// What each case was shrunk to, by its id.
pub(crate) type SmallestCases = BTreeMap<String, Arc<dyn AnswerKey>>;

pub(crate) fn shrink_failures(
    runner: &mut CaseRunner<'_>,
    cases: &[Case],
    outcomes: &mut [Outcome],
    how: Shrinking,
) -> SmallestCases {
    let can_shrink =
        |outcome: &Outcome| matches!(outcome.verdict, Verdict::Wrong | Verdict::Crashed);
    let mut failures: Vec<_> =
        cases.iter().zip(outcomes).filter(|(_, outcome)| can_shrink(outcome)).collect();
    failures.retain(|(case, _)| case.info.voided.is_none());
    // A cause is best shown by a case that the student can see, of the topic where it is most common.
    let mut counts = BTreeMap::new();
    for (case, outcome) in failures.iter().filter(|(case, _)| case.info.origin == Origin::Authored)
    {
        *counts.entry((&*case.info.topic, outcome.cause())).or_insert(0) += 1;
    }
    let mut firsts = BTreeMap::new();
    for (place, (case, outcome)) in failures.iter().enumerate() {
        firsts.entry((case.info.visibility, outcome.cause())).or_insert(place);
    }
    failures.sort_by_cached_key(|(Case { info, .. }, outcome)| {
        let alike: Option<usize> = counts.get(&(&*info.topic, outcome.cause())).copied();
        (info.visibility, firsts[&(info.visibility, outcome.cause())], Reverse(alike))
    });
    let (mut causes, mut smallest) = (HashSet::new(), SmallestCases::new());
    for (case, outcome) in failures {
        if how == Shrinking::FirstCauses && (causes.len() == 3 || !causes.insert(outcome.cause())) {
            continue;
        }
        // It may have been shrunk in an earlier run.
        if outcome.shrunk.is_none() && case.key.question().can_shrink() {
            // The failure stands without its smallest form.
            let key = CaseFault::catch("the shrinker", || shrink(runner, case, outcome));
            smallest.extend(key.ok().flatten().map(|key| (case.info.id.clone(), key)));
        }
        if how == Shrinking::UntilTiny && outcome.shrunk.as_ref().is_some_and(|shrunk| shrunk.tiny)
        {
            break;
        }
    }
    smallest
}

fn shrink(
    runner: &mut CaseRunner<'_>,
    case: &Case,
    outcome: &mut Outcome,
) -> Option<Arc<dyn AnswerKey>> {
    let smallest = descend(runner, case, outcome);
    // It was found on a worker that had seen other inputs, so a fresh one has the last word.
    runner.retire_worker();
    let info = CaseInfo { id: String::new(), ..case.info.clone() };
    let confirmed =
        runner.attempt(&Case { info, key: smallest.clone() }, budget::full(runner.limits)).outcome;
    let (key, shown) = if confirmed.cause() == outcome.cause() {
        (&smallest, confirmed)
    } else {
        (&case.key, outcome.clone())
    };
    let failure = shown.failure?;

    let size = key.question().size();
    outcome.minimal = Some(key.question().case_file(&case.info.id.replace('/', "-")));
    outcome.shrunk = Some(Shrunk {
        size: size.to_string(),
        tiny: size.is_tiny(),
        failure,
        output: shown.output,
    });
    Some(key.clone())
}

pub(crate) fn descend(
    runner: &mut CaseRunner<'_>,
    case: &Case,
    outcome: &Outcome,
) -> Arc<dyn AnswerKey> {
    let allowance = budget::share(runner.limits, 16);
    let mut tried = HashSet::from([case.key.question().encoded().to_vec()]);
    let (mut best, mut calls, mut candidates) = (case.key.clone(), 0, 0);
    'descent: loop {
        let current = best.clone();
        for candidate in current.question().simpler() {
            candidates += 1;
            if calls >= MOST_CALLS || candidates >= MOST_CANDIDATES {
                break;
            }
            let Some(question) =
                candidate.filter(|question| tried.insert(question.encoded().to_vec()))
            else {
                continue;
            };
            let Some(key) = question.key_from_reference().filter(|key| key.fault().is_none())
            else {
                continue;
            };
            let tried = runner.probe(&*key, case.info.visibility, allowance);
            calls += match (tried.end, tried.outcome.verdict) {
                (End::Stop, Verdict::Timeout) if outcome.verdict != Verdict::Timeout => {
                    LOST_WORKER * 5
                }
                (End::Stop, _) => LOST_WORKER,
                _ => 1,
            };
            if tried.outcome.cause() == outcome.cause() {
                best = key;
                continue 'descent;
            }
        }
        return best;
    }
}
