//! New generated cases, which are no part of a mark.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use pathgrade_harness::{
    AnyKind, Assignment, Case, CaseInfo, Origin, Outcome, Points, Verdict, Visibility, data,
    random_from,
};

use crate::budget;
use crate::case_runner::CaseRunner;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explore {
    pub time: Duration,
    pub seed: u128,
}

/// An endless row of cases, from each kind's newest generator. The seed fixes them all.
pub(crate) struct NewCases {
    /// Each with its weight.
    kinds: Vec<(Arc<dyn AnyKind>, usize)>,
    seed: u128,
    /// The first ones, so that a class has them made and solved only once.
    kept: Vec<OnceLock<Option<Case>>>,
}

/// What to try after a case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    AnyKind,
    OtherKinds,
    Nothing,
}

impl NewCases {
    /// Each kind gets a part of the row in proportion to its `weight`.
    pub(crate) fn new(
        assignment: &Assignment,
        weight: impl Fn(&str) -> usize,
        seed: u128,
        keep: usize,
    ) -> Self {
        let kinds = assignment.kinds.iter().map(|kind| (kind.clone(), weight(kind.id())));
        let kinds = kinds.filter(|(kind, weight)| kind.newest_generator() > 0 && *weight > 0);
        Self { kinds: kinds.collect(), seed, kept: vec![OnceLock::new(); keep] }
    }

    /// Changes when the row does, if the generators stay as they are.
    pub(crate) fn fingerprint(&self) -> String {
        let kinds = self.kinds.iter().map(|(kind, weight)| (kind.id(), weight));
        data::fingerprint(&(self.seed, Vec::from_iter(kinds)))
    }

    /// The first `count`, but for those that cannot be made.
    pub(crate) fn first(&self, count: usize) -> Vec<Case> {
        let mut cases = Vec::new();
        self.each(count, |case| {
            cases.extend(Some(case).filter(|it| it.key.fault().is_none()));
            Next::AnyKind
        });
        cases
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    /// Goes through the first `count`, as far as `try_case` wants them.
    pub(crate) fn each(&self, count: usize, mut try_case: impl FnMut(Case) -> Next) {
        let mut is_open = vec![true; self.kinds.len()];
        let mut drawn = vec![0; self.kinds.len()];
        for number in 0..count {
            let lead = |a: usize, b: usize| drawn[a] * self.kinds[b].1;
            let most_behind = (0..drawn.len()).min_by(|&a, &b| lead(a, b).cmp(&lead(b, a)));
            let Some(kind) = most_behind else { return };
            drawn[kind] += 1;
            if !is_open[kind] {
                continue;
            }
            let make = || self.make(&self.kinds[kind].0, drawn[kind]);
            let case = self.kept.get(number).map_or_else(make, |it| it.get_or_init(make).clone());
            let next = case.map_or(Next::OtherKinds, &mut try_case);
            is_open[kind] = next == Next::AnyKind;
            if next == Next::Nothing || !is_open.contains(&true) {
                return;
            }
        }
    }

    fn make(&self, kind: &Arc<dyn AnyKind>, round: usize) -> Option<Case> {
        let mut random = random_from(&(self.seed, kind.id(), round));
        let question = kind.clone().generate(kind.newest_generator(), &mut random)?;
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
        Some(Case { info, key: question.key_from_reference()? })
    }
}

/// How many cases were tried in the time, and the first of each kind that failed.
pub(crate) fn explore(
    runner: &mut CaseRunner<'_>,
    assignment: &Assignment,
    Explore { time, seed }: Explore,
) -> (usize, Vec<(Case, Outcome)>) {
    let (started, mut tried, mut found) = (Instant::now(), 0, Vec::new());
    NewCases::new(assignment, |_| 1, seed, 0).each(usize::MAX, |case| {
        let outcome = runner.attempt(&case, budget::full(runner.limits)).outcome;
        let verdict = outcome.verdict;
        tried += usize::from(verdict != Verdict::NotImplemented);
        if !matches!(verdict, Verdict::Passed | Verdict::NotImplemented) {
            found.push((case, outcome));
        }
        match verdict {
            _ if started.elapsed() >= time => Next::Nothing,
            Verdict::Passed => Next::AnyKind,
            _ => Next::OtherKinds,
        }
    });
    (tried, found)
}
