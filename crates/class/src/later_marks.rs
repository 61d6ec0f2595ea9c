//! What a regrade does to a student's later marks, by way of their late days.

use std::collections::HashMap;

use pathgrade_course::{Class, OtherRun};
use pathgrade_harness::{ClassTable, LateDays};

#[derive(Default)]
pub struct LaterMarks {
    /// The assignments after this one in `late_days`.
    assignments: Vec<String>,
    /// For each of those, by the student's id here. `None` if its run is not given.
    runs: Vec<Option<HashMap<String, Late>>>,
}

/// A student's late days in a later run, unless they were on time there.
enum Late {
    Known(LateDays),
    Unknown,
}

impl LaterMarks {
    pub fn new(assignments: &[String], runs: &[ClassTable], class: &Class<'_>) -> Self {
        let late_in = |run: &ClassTable| {
            let other = OtherRun::new(&run.rows, class.students.iter().map(|it| &it.identity));
            let late = class.students.iter().enumerate().filter_map(|(place, student)| {
                let days = match other.row_of(place) {
                    Ok(row) => row?.marking.late_days.clone().map_or(Late::Unknown, Late::Known),
                    Err(_) => Late::Unknown,
                };
                Some((student.id.clone(), days))
            });
            late.collect()
        };
        let run_of = |id: &String| runs.iter().find(|run| run.assignment == *id).map(late_in);
        Self { assignments: assignments.to_vec(), runs: assignments.iter().map(run_of).collect() }
    }

    /// Sentences for staff, on a `student` who has spent another number of days, and has these `left`.
    pub(crate) fn moves(&self, student: &str, mut left: Option<u32>) -> Vec<String> {
        let mut sentences = Vec::new();
        for (place, (id, run)) in self.assignments.iter().zip(&self.runs).enumerate() {
            let (balance, days) = match (left, run.as_ref().map(|run| run.get(student))) {
                (_, Some(None)) => continue,
                (Some(balance), Some(Some(Late::Known(days)))) => (balance, days),
                _ => {
                    let rest = self.assignments[place..].join("`, `");
                    let advice = if run.is_none() { "; --later tells" } else { "" };
                    sentences.push(format!("That may move their mark in `{rest}`{advice}."));
                    return sentences;
                }
            };
            let due = days.worth_spending(balance);
            let mark = |spent: u32| days.marks.get(spent as usize).map(ToString::to_string);
            if let Some(now) = mark(due).filter(|_| days.spent != Some(due)) {
                let was = days.spent.and_then(mark).unwrap_or("no mark".to_owned());
                sentences.push(format!(
                    "That moves their mark in `{id}` from {was} to {now}: grade it again."
                ));
            }
            left = Some(balance - due);
        }
        if sentences.is_empty() && !self.assignments.is_empty() {
            sentences.push("That moves no later mark of theirs.".to_owned());
        }
        sentences
    }
}
