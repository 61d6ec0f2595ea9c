//! Gradescope's `results.json`.

use std::time::Duration;

use pathgrade_harness::{
    CaseResult, Lesson, Points, Status, SubmissionResult, TopicScore, Verdict, Visibility,
};
use serde_json::{Value, json};

use super::mark::{diff, remarks, steps, void_sentences};
use super::terminal::{block, lesson};
use super::{Reruns, likely_sentence, tally};
use crate::text::one_line;
use crate::{printable, words};

const LESSONS_A_TOPIC: usize = 2;
const VISIBLE: &str = "visible";

/// A test for each topic's visible cases, and one for its hidden ones, which is shown as `hidden`
/// says. Hidden cases are cut here.
pub fn gradescope_results(result: &SubmissionResult, hidden: &str, took: Duration) -> String {
    let result = &result.clone().for_student();
    let mut tests = Vec::new();
    for topic in result.topics.iter().filter(|_| was_run(result)) {
        for (visibility, shown) in [(Visibility::Visible, VISIBLE), (Visibility::Hidden, hidden)] {
            tests.extend(test(result, topic, visibility, shown, tests.len() + 1));
        }
    }
    let shows_the_total = tests.iter().all(|test| test["visibility"] == VISIBLE);
    crate::json(&json!({
        "score": result.score,
        "execution_time": took.as_secs(),
        "output": overview(result, shows_the_total),
        // The default is HTML, which would eat `Vec<T>`.
        "output_format": "text",
        "test_output_format": "text",
        "visibility": VISIBLE,
        "stdout_visibility": "hidden",
        "tests": tests,
    }))
}

fn was_run(result: &SubmissionResult) -> bool {
    result.status == Status::Graded || result.cases.iter().any(|case| case.outcome.passed())
}

fn test(
    result: &SubmissionResult,
    topic: &TopicScore,
    visibility: Visibility,
    shown: &str,
    number: usize,
) -> Option<Value> {
    let belongs =
        |case: &&CaseResult| case.info.topic == topic.name && case.info.visibility == visibility;
    let cases: Vec<CaseResult> = result.cases.iter().filter(belongs).cloned().collect();
    let suffix = match cases.first()?.info.visibility {
        Visibility::Visible => "",
        Visibility::Hidden => " (hidden cases)",
    };
    Some(json!({
        "name": one_line(&topic.title) + suffix,
        "number": number.to_string(),
        "score": cases.iter().map(|case| case.score).sum::<Points>(),
        "max_score": cases.iter().map(|case| case.info.max_score).sum::<Points>(),
        "status": if cases.iter().any(CaseResult::is_failure) { "failed" } else { "passed" },
        "visibility": shown,
        "output": details(&cases, &result.lessons()),
    }))
}

/// `overall` are the lessons of all topics, which alone can tell whether a hint fits.
fn details(cases: &[CaseResult], overall: &[Lesson<'_>]) -> String {
    let mut sections = vec![format!("{}.\n", tally(cases.iter()))];
    for mut shown in Lesson::all_of(cases).into_iter().take(LESSONS_A_TOPIC) {
        shown.hint.take_if(|hint| overall.iter().all(|it| it.hint != Some(*hint)));
        let case_file = shown.example.outcome.minimal.as_deref().unwrap_or_default();
        sections.push(lesson(&shown, false, &Reruns::new()) + &block("As YAML", case_file));
    }
    sections.join("\n")
}

/// A penalty may be a share of the total, so its points are shown only with that.
fn overview(result: &SubmissionResult, shows_the_total: bool) -> String {
    let mut lines = vec![words::title(&result.assignment, &result.course)];
    lines.extend(result.likely_faults.iter().map(likely_sentence));
    if result.status != Status::Graded {
        lines.push(format!("Status: {}", result.status));
        lines.extend(result.message.clone());
    }
    match result.status {
        Status::GraderError | Status::StandInMissing => {
            lines.push("This score is not your mark. Please tell the staff.".into())
        }
        Status::NoSubmission | Status::Ambiguous => {
            lines
                .push("Nothing was graded. Hand in one version of your file, and no other.".into());
        }
        _ => {}
    }
    if was_run(result) && result.cases.iter().any(|case| case.outcome.verdict == Verdict::Skipped) {
        lines.push("Some cases were skipped, since earlier ones had used up the time.".into());
    }
    if shows_the_total {
        lines.extend(
            steps(result)
                .into_iter()
                .map(|(step, points)| format!("{}: {points}", step.trim_end_matches('.'))),
        );
    } else if let Some(marking) = &result.marking {
        lines.extend(marking.lateness.clone());
        if marking.penalty > Points::ZERO {
            lines.push("A late penalty applies.".to_owned());
        }
        let patch = marking.patch.iter().filter(|patch| patch.counts);
        lines.extend(patch.map(|it| {
            format!(
                "The staff mended your code, at a cost of {} points: {}",
                it.deduction, it.reason
            )
        }));
        lines.extend(
            marking.overriding.iter().map(|it| format!("The staff set your mark: {}", it.reason)),
        );
        let adjustments = marking.adjustments.iter();
        lines.extend(
            adjustments
                .map(|it| format!("Adjusted by {}: {}", words::signed(it.points), it.reason)),
        );
    }
    lines.extend(result.marking.iter().flat_map(remarks));
    lines.extend(diff(result).map(|diff| format!("What the staff changed in your code:\n{diff}")));
    lines.extend(void_sentences(result));
    lines.extend(result.warnings.iter().map(|warning| format!("Warning: {warning}")));
    printable(&lines.join("\n"))
}
