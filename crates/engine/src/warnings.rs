//! What is worth saying about a submission, though it costs no points.

use std::collections::BTreeMap;

use pathgrade_harness::{Status, SubmissionResult, Visibility};
use pathgrade_runner::{Binding, Submission};

/// As the starters have it, and the Unity course's template.
const PLACEHOLDERS: [&str; 2] = ["Your Name", "George P. Burdell"];

pub(crate) fn of(
    result: &SubmissionResult,
    submission: &Submission,
    binding: &Binding,
) -> Vec<String> {
    if result.status != Status::Graded {
        return Vec::new();
    }
    let mut warnings = Vec::new();
    let constant = &binding.author;
    let author = result.author.as_deref().unwrap_or_default().trim();
    if author.is_empty() {
        warnings.push(format!(
            "{} is missing; set `{}` to your name.",
            constant.local, constant.signature
        ));
    } else if let Some(placeholder) = PLACEHOLDERS.iter().find(|name| author.contains(*name)) {
        warnings.push(format!("{} is still \"{placeholder}\".", constant.local));
    }
    if submission.asks_for_compile_check() {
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
