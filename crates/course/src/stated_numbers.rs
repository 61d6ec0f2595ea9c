//! Keeps the points and limits that a built-in assignment's instructions state true to its suite.

use std::ops::Range;
use std::time::Duration;

use pathgrade_harness::Suite;

use self::Number::{CpuSeconds, MemoryMib, PointsOf};

enum Number {
    PointsOf(&'static str),
    CpuSeconds,
    MemoryMib,
}

/// Each number, with the words before and after it. Courses keep their own copies of the
/// instructions, so a wording stays here after the built-in course has dropped it.
const STATED: [(&str, &str, Number, &str); 14] = [
    ("grid", "`create_grid` is worth ", PointsOf("grid.create"), " points"),
    ("grid", "`Create` is worth ", PointsOf("grid.create"), " points"),
    ("grid", " points and `is_traversable` ", PointsOf("grid.traverse"), "."),
    ("grid", " points and `IsTraversable` ", PointsOf("grid.traverse"), "."),
    ("search", "That is worth ", PointsOf("search.path"), " points. The other"),
    ("search", " points. The other ", PointsOf("search.measure"), " are"),
    ("leg", "-> LegPose        // ", PointsOf("leg.forward"), ""),
    ("leg", "-> Option<JointAngles>   // ", PointsOf("leg.inverse"), ""),
    ("leg", "-> Vec2               // ", PointsOf("leg.centre"), ""),
    ("leg", "-> Vec<Vec<bool>>            // ", PointsOf("leg.workspace"), ""),
    (
        "leg",
        "plan_step(                                                          // ",
        PointsOf("leg.step"),
        "",
    ),
    (ANY, "may use ", CpuSeconds, " seconds of processor"),
    (ANY, "time and ", MemoryMib, " MiB"),
    (ANY, "sweeps included, and ", MemoryMib, " MiB"),
];
const ANY: &str = "*";

/// `text`, with the numbers of the `suite` of `assignment`.
pub(crate) fn corrected(mut text: String, assignment: &str, suite: &Suite) -> String {
    for (_, before, number, after) in STATED.iter().filter(|it| [ANY, assignment].contains(&it.0)) {
        if let Some(place) = number_between(&text, before, after) {
            let now = match number {
                PointsOf(kind) => suite.points_of(kind).to_string(),
                CpuSeconds => suite.limits.cpu.as_secs_f64().to_string(),
                MemoryMib => suite.limits.memory_mib.to_string(),
            };
            text.replace_range(place, &now);
        }
    }
    text
}

/// `text`, with the time limit of its reader's language.
pub(crate) fn with_time_limit(mut text: String, limit: Duration) -> String {
    for (_, before, _, after) in STATED.iter().filter(|it| matches!(it.2, CpuSeconds)) {
        if let Some(place) = number_between(&text, before, after) {
            text.replace_range(place, &limit.as_secs_f64().to_string());
        }
    }
    text
}

fn number_between(text: &str, before: &str, after: &str) -> Option<Range<usize>> {
    text.match_indices(before).find_map(|(at, _)| {
        let start = at + before.len();
        let digits = text[start..].split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
        let end = start + digits.trim_end_matches('.').len();
        (start < end && text[end..].starts_with(after)).then_some(start..end)
    })
}
