//! Spends a submission's budget for time-outs so that hanging on some cases does not cost others.
//!
//! Cases get the full limit until one runs out of time. The rest then get a sliver of it, which is
//! plenty for most, and those that need more are tried again with longer ones while the budget
//! lasts. A time-out is charged at its limit and not as measured, so load changes nothing.

use std::time::Duration;

use pathgrade_harness::{Case, Limits, Outcome, Verdict};
use pathgrade_runner::Allowance;

use crate::attempt::Attempt;

/// The limit is divided by each of these in turn.
const DIVISORS: [u32; 4] = [64, 16, 4, 1];

pub(crate) fn full(limits: &Limits) -> Allowance {
    share(limits, 1)
}

pub(crate) fn share(limits: &Limits, divisor: u32) -> Allowance {
    Allowance { cpu: limits.cpu / divisor, wall: limits.wall / divisor }
}

/// An outcome for each case, in their order. Those that are `known` are not run.
pub(crate) fn run(
    cases: &[Case],
    known: Vec<Option<Outcome>>,
    limits: &Limits,
    mut attempt: impl FnMut(&Case, Allowance) -> Attempt,
) -> Vec<Outcome> {
    let mut waiting: Vec<usize> =
        (0..cases.len()).filter(|&index| known[index].is_none()).collect();
    // Until it is run, a case is skipped.
    let mut outcomes: Vec<Outcome> = known.into_iter().map(Option::unwrap_or_default).collect();
    // Each change between visible and hidden cases costs a worker.
    waiting.sort_by_key(|&index| cases[index].info.visibility);

    let mut lost = Duration::ZERO;
    for (round, divisor) in DIVISORS.into_iter().enumerate() {
        waiting.retain(|&index| {
            if round > 0 && lost >= limits.budget {
                return true;
            }
            let divisor = if lost.is_zero() { 1 } else { divisor };
            let tried = attempt(&cases[index], share(limits, divisor));
            lost += tried.lost;
            outcomes[index] = tried.outcome;
            outcomes[index].verdict == Verdict::Timeout && divisor > 1
        });
    }
    for index in waiting {
        let Outcome { failure: Some(failure), seconds, .. } = &mut outcomes[index] else {
            continue;
        };
        failure.message = format!(
            "It was still running after {seconds:.2} s, and got no longer because time-outs had used up \
             the submission's {} s (budget_seconds).",
            limits.budget.as_secs_f64()
        );
    }
    outcomes
}
