//! Names the known faults that fail as a submission does.
//!
//! [`recording`] notes how each fault fails, when snapshots are made. [`matching`] sets a
//! submission's failures beside those notes, and [`wording`] names what that leaves in doubt.

mod matching;
mod recording;
mod wording;

use pathgrade_harness::{Case, FaultRecords, LikelyFault, Outcome, Visibility, data};

use self::matching::{MOST_FAULTS, Seen, confident, suspects};
pub use self::recording::record_faults;
pub(crate) use self::recording::why_stale;
use self::wording::by_wording;
use crate::case_runner::CaseRunner;
use crate::{Grader, budget};

/// A probe is small, and a submission that hangs on it must not be waited for.
const SHARE_OF_THE_LIMITS: u32 = 16;
const MOST_PROBES: usize = 24;

impl Grader<'_> {
    /// Changes with all that a diagnosis depends on, beside the outcomes. Empty if there is none to make.
    pub(crate) fn diagnosis_basis<'a>(
        &self,
        outcomes: impl IntoIterator<Item = &'a Outcome>,
    ) -> String {
        let failed = self.visible(outcomes).into_iter().filter(|(_, it)| it.sign.is_some());
        let failed = Vec::from_iter(failed.map(|(case, _)| &case.info.id));
        let is_wanted = self.options.names_faults && !failed.is_empty();
        let records = is_wanted.then(|| self.suite.fault_records()).flatten();
        records
            .map(|(_, fingerprint)| data::fingerprint(&(fingerprint, failed)))
            .unwrap_or_default()
    }

    /// `outcomes` are those of the grader's cases.
    pub(crate) fn diagnose(
        &self,
        runner: &mut CaseRunner<'_>,
        outcomes: &[Outcome],
    ) -> Vec<LikelyFault> {
        let is_wanted = !self.diagnosis_basis(outcomes).is_empty();
        let Some((records, _)) = is_wanted.then(|| self.suite.fault_records()).flatten() else {
            return Vec::new();
        };
        let mut seen = Vec::new();
        for (case, outcome) in self.visible(outcomes) {
            let id = FaultRecords::id(case.key.question());
            seen.extend(
                Seen::of(id, Some(&case.info.id), outcome)
                    .filter(|it| records.cases.contains_key(&it.id)),
            );
        }
        let mut probes = Vec::new();
        for id in suspects(&records.faults, &seen).into_iter().flat_map(|fault| &fault.probes) {
            if !probes.contains(&id) && probes.len() < MOST_PROBES {
                probes.push(id);
            }
        }
        for id in probes {
            let Some(key) = records.probes.get(id).and_then(|it| it.key(self.assignment)) else {
                continue;
            };
            let allowance = budget::share(runner.limits, SHARE_OF_THE_LIMITS);
            let outcome = runner.settle(&*key, Visibility::Visible, allowance).outcome;
            seen.extend(Seen::of(id.clone(), None, &outcome));
        }
        let mut named = confident(&records.faults, &seen);
        named.extend(by_wording(&records.faults, &seen, &named));
        named.truncate(MOST_FAULTS);
        named
    }

    /// A hidden case must leave no trace in what a student is told.
    fn visible<'a>(
        &self,
        outcomes: impl IntoIterator<Item = &'a Outcome>,
    ) -> Vec<(&Case, &'a Outcome)> {
        self.cases
            .iter()
            .zip(outcomes)
            .filter(|(case, _)| case.info.visibility == Visibility::Visible)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use pathgrade_harness::{FaultRecord, Sign};

    use super::Seen;

    /// A character is one input: `.` for a pass, and otherwise the wrong answer given.
    fn signs(text: &str) -> impl Iterator<Item = (String, Option<Sign>)> {
        let sign = |answer| Sign::Wrong { rule: 0, wording: answer, message: answer, answer };
        text.bytes()
            .enumerate()
            .map(move |(at, it)| (at.to_string(), (it != b'.').then(|| sign(it.into()))))
    }

    pub(super) fn records() -> [FaultRecord; 4] {
        let all = [
            ("left", "aaaa"),
            ("middle", "....bbbb"),
            ("right", "........cccc"),
            ("twin", "........cccc"),
        ];
        all.map(|(name, text)| FaultRecord {
            name: name.to_owned(),
            explanation: Some(String::new()),
            probes: Vec::new(),
            fails: signs(text).filter_map(|(id, sign)| Some((id, sign?))).collect(),
        })
    }

    pub(super) fn seen(text: &str) -> Vec<Seen<'static>> {
        signs(text).map(|(id, sign)| Seen { id, case: Some("case"), sign }).collect()
    }
}
