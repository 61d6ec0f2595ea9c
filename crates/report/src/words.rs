//! Verdicts and statuses as people read them.

use pathgrade_harness::{Attempt, Failure, LateDays, Points, Verdict};
use serde::Serialize;

use crate::text::one_line;

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "passed",
        Verdict::Wrong => "wrong",
        Verdict::Crashed => "crashed",
        Verdict::Timeout => "timed out",
        Verdict::OutOfMemory => "out of memory",
        Verdict::NotImplemented => "not implemented",
        Verdict::BuildFailed => "not built",
        Verdict::Skipped => "skipped",
        Verdict::GraderError => "grader error",
    }
}

/// A line for each of its frames. Nothing if there is only one, which its place has told.
pub(crate) fn calls(failure: &Failure) -> String {
    let lines = failure.frames.iter().filter(|_| failure.frames.len() > 1);
    lines.map(|frame| one_line(frame) + "\n").collect()
}

/// The word that JSON has for a plain variant. CSV and the style sheets use it too.
pub(crate) fn key(variant: impl Serialize) -> String {
    let key = serde_json::to_value(variant).unwrap_or_default();
    key.as_str().unwrap_or_default().to_owned()
}

/// Such as `3 wrong, 1 crashed`.
pub(crate) fn tally(counts: impl IntoIterator<Item = (Verdict, usize)>) -> String {
    let parts = counts.into_iter().map(|(kind, count)| format!("{count} {}", verdict(kind)));
    parts.collect::<Vec<_>>().join(", ")
}

/// Such as `1 case` or `2 cases`.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn title(assignment: &str, course: &str) -> String {
    one_line(&format!("{assignment} ({course} course)"))
}

/// Such as `+2` or `-0.5`.
pub(crate) fn signed(points: f64) -> String {
    if points == 0.0 { "0".to_owned() } else { format!("{points:+}") }
}

/// Such as `7.5 / 10`.
pub(crate) fn out_of(score: Points, max: Points) -> String {
    format!("{} / {max}", score.shown_out_of(max))
}

pub(crate) fn attempt(Attempt { number, of, is_best }: Attempt) -> String {
    let rule = if is_best { "the best after its late penalty" } else { "the last that holds work" };
    format!("Attempt {number} of {of} counts, as {rule}.")
}

/// `None` while it is open how many are spent.
pub(crate) fn late_days(days: &LateDays) -> Option<String> {
    let left = days.left().map(|left| format!(", and {left} of {} left", days.allowance));
    Some(format!("Free late days: {} spent here{}.", days.spent?, left.unwrap_or_default()))
}
