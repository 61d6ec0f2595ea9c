//! What is worth saying about a submission, though it costs no points.

use std::collections::BTreeMap;

use pathgrade_harness::{Status, SubmissionResult, Visibility};
use pathgrade_runner::Submission;

/// As the starters have it.
const PLACEHOLDER: &str = "Your Name";

pub(crate) fn of(result: &SubmissionResult, submission: Option<&Submission>) -> Vec<String> {
    if result.status != Status::Graded {
        return Vec::new();
    }
    let mut warnings = Vec::new();
    match result.author.as_deref().map(str::trim) {
        None | Some("") => warnings
            .push("AUTHOR is missing; set `pub const AUTHOR: &str` to your name.".to_owned()),
        Some(PLACEHOLDER) => warnings.push(format!("AUTHOR is still \"{PLACEHOLDER}\".")),
        Some(_) => {}
    }
    if submission.is_some_and(Submission::asks_for_compile_check) {
        warnings.push(
            "The first line is `// compile_check`; every case was run all the same. Remove it."
                .to_owned(),
        );
    }

    let mut cases_by_warning = BTreeMap::<&str, Vec<&str>>::new();
    for case in result.cases.iter().filter(|case| case.info.visibility == Visibility::Visible) {
        if let Some(warning) = &case.outcome.warning {
            cases_by_warning.entry(warning).or_default().push(&case.info.id);
        }
    }
    warnings.extend(cases_by_warning.into_iter().map(|(warning, ids)| match ids.len() - 1 {
        0 => format!("{} {warning}", ids[0]),
        more => format!("{} and {more} more {warning}", ids[0]),
    }));
    warnings
}
