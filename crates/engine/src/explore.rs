//! Tries new generated cases for a while, unscored.

use std::time::{Duration, Instant};

use pathgrade_harness::{
    Assignment, Case, CaseInfo, Origin, Outcome, Points, Random, Verdict, Visibility,
};

use crate::budget;
use crate::sitting::Sitting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explore {
    pub time: Duration,
    pub seed: u128,
}

/// How many cases were tried, and the first of each kind that failed.
pub(crate) fn explore(
    sitting: &mut Sitting<'_>,
    assignment: &Assignment,
    Explore { time, seed }: Explore,
) -> (usize, Vec<(Case, Outcome)>) {
    let (started, mut random) = (Instant::now(), Random::from_parts(&seed));
    let (mut kinds, mut tried, mut found) = (assignment.kinds.clone(), 0, Vec::new());
    while !kinds.is_empty() && started.elapsed() < time {
        kinds.retain(|kind| {
            let question = kind.clone().generate(&mut random);
            let Some(key) = question.and_then(|it| it.key_from_reference()) else { return false };
            let info = CaseInfo {
                id: format!("explore/{}", kind.id()),
                topic: "explore".to_owned(),
                origin: Origin::Generated,
                visibility: Visibility::Visible,
                max_score: Points::ZERO,
                about: None,
                hint: None,
                voided: None,
            };
            let case = Case { info, key };
            let outcome = sitting.attempt(&case, budget::full(sitting.limits)).outcome;
            let verdict = outcome.verdict;
            tried += usize::from(verdict != Verdict::NotImplemented);
            if !matches!(verdict, Verdict::Passed | Verdict::NotImplemented) {
                found.push((case, outcome));
            }
            verdict == Verdict::Passed
        });
    }
    (tried, found)
}
