//! What `grade --explore` found in a class.

use std::collections::BTreeMap;

use pathgrade_harness::{ClassTable, Counterexample, Exploration};

/// The cases that those with full marks fail: the texts of case files, by their names.
pub fn explored(class: &ClassTable) -> BTreeMap<String, String> {
    Counterexample::case_files(explorations(class).flat_map(|it| &it.counterexamples))
}

/// Each begins with a space. Empty if no one was explored.
pub(super) fn sentences(class: &ClassTable) -> String {
    let count = |test: fn(&Exploration) -> bool| explorations(class).filter(|it| test(it)).count();
    let all @ 1.. = count(|_| true) else { return String::new() };
    let wrong = count(|it| !it.counterexamples.is_empty());
    let mut text = format!(" Of {all} with full marks, {wrong} failed a new case.");
    if let slow @ 1.. = count(|it| it.was_too_slow) {
        let were = if slow == 1 { "was" } else { "were" };
        text += &format!(" {slow} {were} too slow to try them all.");
    }
    if let faults @ 1.. = count(|it| it.had_grader_error) {
        text += &format!(" For {faults}, the grader failed on some of the new cases.");
    }
    text
}

fn explorations(class: &ClassTable) -> impl Iterator<Item = &Exploration> {
    class.rows.iter().filter_map(|row| row.marking.exploration.as_ref())
}
