//! The runs of a term's other assignments, as far as late days tie them to this one.

use std::path::PathBuf;

use pathgrade_course::Course;
use pathgrade_harness::{Assignment, ClassTable, InputError};

use crate::store::{RunOfOne, read_each_assignment};

/// Where in `late_days` an assignment stands, seen from the one that is graded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Earlier,
    Later,
}

/// One table for each assignment in `folders`, in the course's order. All must be on that `side`.
pub fn read_other_runs(
    folders: &[PathBuf],
    side: Side,
    course: &Course,
    assignment: &Assignment,
) -> Result<Vec<ClassTable>, InputError> {
    let (_, earlier, later) = course.term()?.late_days_of(&assignment.id).unwrap_or_default();
    let (ids, word) = if side == Side::Earlier { (earlier, "before") } else { (later, "after") };
    let mut tables = Vec::new();
    for RunOfOne { folder, table, .. } in read_each_assignment(folders)? {
        let (id, own) = (&table.assignment, &assignment.id);
        let cause = match ids.iter().position(|it| it == id) {
            _ if table.course != course.name() => {
                format!("it holds marks from another course, `{}`", table.course)
            }
            None => format!(
                "it holds marks for `{id}`, and `late_days` in course.yaml does not list that {word} `{own}`"
            ),
            Some(place) => {
                tables.push((place, table));
                continue;
            }
        };
        return Err(InputError::new(folder, cause));
    }
    tables.sort_by_key(|&(place, _)| place);
    Ok(tables.into_iter().map(|(_, table)| table).collect())
}
