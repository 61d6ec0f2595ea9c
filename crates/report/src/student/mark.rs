//! What stands between the cases that a student passed and their mark.

use pathgrade_harness::{CaseResult, Points, SubmissionResult};

use crate::words;

/// A sentence for each void case.
pub(super) fn void_sentences(result: &SubmissionResult) -> Vec<String> {
    let sentence = |case: &CaseResult| {
        let reason = case.info.voided.as_ref()?;
        Some(format!("Everyone gets the points of {}: {reason}", case.info.id))
    };
    result.cases.iter().filter_map(sentence).filter(|_| result.status.has_mark()).collect()
}

/// Each step from the raw score to the final one, with its points. Empty if there is none.
pub(super) fn steps(result: &SubmissionResult) -> Vec<(String, String)> {
    let Some(marking) = result.marking.as_ref().filter(|_| result.status.has_mark()) else {
        return Vec::new();
    };
    let shown = |points: Points| points.shown_out_of(result.max_score);
    let mut steps = vec![("Raw score".to_owned(), shown(marking.raw_score))];
    if let Some(lateness) = &marking.lateness {
        let sign = if marking.penalty > Points::ZERO { "-" } else { "" };
        steps.push((lateness.clone(), format!("{sign}{}", marking.penalty)));
    }
    let adjustments = marking.adjustments.iter();
    steps.extend(adjustments.map(|it| (it.reason.clone(), words::signed(it.points))));
    if result.score > marking.earned() {
        steps.push(("Your earlier mark was higher, and stands".to_owned(), shown(result.score)));
    }
    if steps.len() == 1 {
        return Vec::new();
    }
    steps.push(("Final score".to_owned(), shown(result.score)));
    steps
}
