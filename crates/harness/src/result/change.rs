//! How a student's mark in a regrade differs from the released one, and why.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{CaseResult, Kept, Marking, Points, SubmissionResult};

/// How many cases a cause names.
const NAMED_CASES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// `None` where there was no mark.
    pub old_score: Option<Points>,
    /// Sentences for staff, which may name hidden cases. Empty if the mark is as it was.
    pub causes: Vec<String>,
}

impl SubmissionResult {
    /// Records how this differs from `released`, which is `None` for someone who was not in it.
    pub fn regraded(mut self, released: Option<&Self>, keep_higher: bool) -> Self {
        let kept = released.filter(|_| keep_higher).and_then(|old| self.rescaled(old));
        if let (Some(kept), Some(marking)) = (kept, &mut self.marking) {
            marking.spare_late_days(kept.score);
            self.score = marking.score();
        }
        let mut marking = self.marking.clone().unwrap_or_default();
        let old_score = released.and_then(Self::mark);
        let mut causes = Vec::new();
        let is_alike =
            |old: &Self| old.max_score == self.max_score && self.late_days_cause(old).is_none();
        let is_the_same = self.mark() == old_score && released.is_none_or(is_alike);
        match released {
            _ if is_the_same => {}
            Some(old) => causes = self.causes(old),
            None => causes.push("Not in the released run.".to_owned()),
        }
        if let Some(kept) = kept {
            if self.mark().is_some_and(|mark| kept.score > mark) {
                causes.push(format!("The released mark is kept, in place of {}.", self.score));
                if marking.overriding.is_some() {
                    marking.attention.push(
                        "--keep-higher keeps their released mark, in spite of the override."
                            .to_owned(),
                    );
                }
            }
            let matters = self.mark().is_none_or(|mark| kept.score > mark)
                || kept.score_without_penalty > marking.score_without_penalty();
            marking.kept = Some(kept).filter(|_| matters);
        }
        marking.change = Some(Change { old_score, causes });
        self.with_marking(marking)
    }

    /// The `old` marks as a share, in case the assignment is now out of another total. Parts that are
    /// newly marked by hand give what the graders gave.
    fn rescaled(&self, old: &Self) -> Option<Kept> {
        let Kept { score, score_without_penalty } = old.released_marks()?;
        let had_parts = old.marking.as_ref().is_some_and(|marking| !marking.manual.is_empty());
        let new_parts = self.marking.as_ref().filter(|_| !had_parts);
        let (given, most) =
            new_parts.map(|it| (it.manual_points(), it.manual_maximum())).unwrap_or_default();
        let scale =
            f64::from(self.max_score.less(most)) / f64::from(old.max_score).max(f64::MIN_POSITIVE);
        let scaled = |score| Points::nearest(f64::from(score) * scale) + given;
        Some(Kept { score: scaled(score), score_without_penalty: scaled(score_without_penalty) })
    }

    /// A run that gave no mark passes on the one that was released before it.
    fn released_marks(&self) -> Option<Kept> {
        let marking = self.marking.as_ref();
        let Some(score) = self.mark() else { return marking?.kept };
        let score_without_penalty = marking.map_or(score, Marking::score_without_penalty);
        Some(Kept { score, score_without_penalty })
    }

    fn late_days_cause(&self, old: &Self) -> Option<String> {
        let [were, are] = [old, self].map(|result| {
            let days = result.marking.as_ref().and_then(|marking| marking.late_days.as_ref());
            days.and_then(|days| days.spent).unwrap_or(0)
        });
        (were != are).then(|| format!("Late days spent were {were}, and are {are}."))
    }

    fn causes(&self, old: &Self) -> Vec<String> {
        let [before, now] = [old, self].map(|result| result.marking.clone().unwrap_or_default());
        let mut causes = Vec::new();
        if old.status != self.status {
            causes.push(format!("The status was {}, and is {}.", old.status, self.status));
        }
        causes.extend(decision_causes(&before, &now).chain(self.late_days_cause(old)));
        if !(old.status.has_mark() && self.status.has_mark()) {
            return causes;
        }
        if let (Some(before), Some(now)) = (&before.submitted, &now.submitted)
            && before.fingerprint != now.fingerprint
        {
            causes.push(format!("Other work was graded: {}.", now.file));
        }
        causes.extend(case_causes(&old.cases, &self.cases));
        let (was, is) = (before.penalty, now.penalty);
        if was != is {
            causes.push(format!("The late penalty was {was}, and is {is}."));
        }
        let (were, are) = (before.adjustment(), now.adjustment());
        if were != are {
            causes.push(format!("Adjustments were {were}, and are {are}."));
        }
        if before.score() > before.earned() {
            causes.push("The released mark was kept from an earlier run.".to_owned());
        }
        causes
    }
}

fn decision_causes(before: &Marking, now: &Marking) -> impl Iterator<Item = String> {
    type Describe = fn(&Marking) -> Option<String>;
    let decisions: [(&str, Describe); 4] = [
        ("The attempt that counts", |it| Some(format!("number {}", it.attempt?.number))),
        ("The patch", |it| {
            let patch = it.patch.as_ref().filter(|patch| patch.counts)?;
            Some(format!("`{}`, for {} points", patch.reason, patch.deduction))
        }),
        ("The marking by hand", |it| {
            let parts =
                it.manual.iter().filter_map(|it| Some(format!("{} {}", it.name, it.score?)));
            Some(Vec::from_iter(parts).join(" + ")).filter(|parts| !parts.is_empty())
        }),
        ("The override", |it| Some(it.overriding.as_ref()?.score.to_string())),
    ];
    decisions.into_iter().filter_map(move |(what, describe)| {
        let [was, is] = [before, now].map(|it| describe(it).unwrap_or("none".to_owned()));
        (was != is).then(|| format!("{what} was {was}, and is {is}."))
    })
}

fn case_causes(old: &[CaseResult], new: &[CaseResult]) -> Vec<String> {
    let mut unmatched: HashMap<&str, &CaseResult> =
        old.iter().map(|case| (&*case.info.id, case)).collect();
    let mut causes: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut add = |cause, id| match causes.iter_mut().find(|(known, _)| *known == cause) {
        Some((_, ids)) => ids.push(id),
        None => causes.push((cause, vec![id])),
    };
    for case in new {
        let cause = match unmatched.remove(&*case.info.id) {
            None => "New",
            Some(old) if old.score == case.score => continue,
            Some(old) => match (old.is_credited(), case.is_credited()) {
                (false, true) if case.info.voided.is_some() => "Voided",
                (false, true) => "Now passed",
                (true, false) if old.info.voided.is_some() => "No longer void",
                (true, false) => "Now failed",
                _ => "Reweighted",
            },
        };
        add(cause, &*case.info.id);
    }
    old.iter()
        .filter(|case| unmatched.contains_key(&*case.info.id))
        .for_each(|case| add("Removed", &case.info.id));
    let sentence = |(cause, ids): (&str, Vec<&str>)| match ids.split_at_checked(NAMED_CASES) {
        Some((named, more @ [_, ..])) => {
            format!("{cause}: {} and {} more.", named.join(", "), more.len())
        }
        _ => format!("{cause}: {}.", ids.join(", ")),
    };
    causes.into_iter().map(sentence).collect()
}
