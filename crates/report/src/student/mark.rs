//! What stands between the cases that a student passed and their mark.

use pathgrade_harness::{CaseResult, Marking, Points, Status, SubmissionResult};

use crate::words;

/// A sentence for each void case.
pub(super) fn void_sentences(result: &SubmissionResult) -> Vec<String> {
    let sentence = |case: &CaseResult| {
        let reason = case.info.voided.as_ref()?;
        Some(format!("Everyone gets the points of {}: {reason}", case.info.id))
    };
    result.cases.iter().filter_map(sentence).filter(|_| result.status.has_mark()).collect()
}

/// What a student is told of their mark, beside its steps.
pub(crate) fn remarks(marking: &Marking) -> Vec<String> {
    let unused = marking.patch.as_ref().filter(|patch| !patch.counts).map(|patch| {
        format!("The staff tried a mended copy ({}). It would not raise your mark, so it costs nothing.", patch.reason)
    });
    let comment = marking.comment.as_ref().map(|comment| format!("The graders say: {comment}"));
    let sentences = [
        marking.attempt.map(words::attempt),
        marking.late_days.as_ref().and_then(words::late_days),
        unused,
        comment,
    ];
    sentences.into_iter().flatten().chain(marking.caveats.iter().cloned()).collect()
}

/// What staff changed in the code that was graded.
pub(super) fn diff(result: &SubmissionResult) -> Option<&str> {
    Some(&result.marking.as_ref()?.patch.as_ref().filter(|patch| patch.counts)?.diff)
}

/// Each step from the raw score to the final one, with its points. Empty if there is none.
pub(super) fn steps(result: &SubmissionResult) -> Vec<(String, String)> {
    let Some(marking) = result.marking.as_ref().filter(|_| result.status.has_mark()) else {
        return Vec::new();
    };
    let shown = |points: Points| points.shown_out_of(result.max_score);
    let mut steps = Vec::new();
    if let Some(patch) = marking.patch.as_ref().filter(|patch| patch.counts) {
        steps.push((
            format!("The staff mended your code: {}", patch.reason),
            words::signed(-f64::from(patch.deduction)),
        ));
    }
    for part in &marking.manual {
        steps.extend(part.score.map(|score| {
            (format!("Marked by hand: {}", part.name), words::out_of(score, part.max_score))
        }));
    }
    if !steps.is_empty() {
        let cases = result.topics.iter().map(|topic| topic.score).sum();
        steps.insert(
            0,
            (
                "The cases".to_owned(),
                words::out_of(cases, result.max_score.less(marking.manual_maximum())),
            ),
        );
    }
    steps.push(("Raw score".to_owned(), shown(marking.raw_score)));
    if let Some(lateness) = &marking.lateness {
        let sign = if marking.penalty > Points::ZERO { "-" } else { "" };
        steps.push((lateness.clone(), format!("{sign}{}", marking.penalty)));
    }
    let adjustments = marking.adjustments.iter();
    steps.extend(adjustments.map(|it| (it.reason.clone(), words::signed(it.points))));
    if let Some(overriding) = &marking.overriding {
        if result.status == Status::Overridden {
            steps.clear();
        }
        steps.push((
            format!("The staff set your mark: {}", overriding.reason),
            shown(overriding.score),
        ));
    }
    if result.score > marking.earned() {
        steps.push(("Your earlier mark was higher, and stands".to_owned(), shown(result.score)));
    }
    if steps.len() == 1 && marking.overriding.is_none() {
        return Vec::new();
    }
    steps.push(("Final score".to_owned(), shown(result.score)));
    steps
}
