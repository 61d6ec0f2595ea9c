//! Sets a new run beside one whose marks are out, which it only reads.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use pathgrade_course::{Class, Directory, Link};
use pathgrade_harness::{Assignment, InputError, LateDays, Marking, Row, SubmissionResult};

use crate::{LaterMarks, Runs, read_runs};

pub struct Regrade {
    released: Runs,
    /// Each student's id in the released run, by their id now.
    old_ids: HashMap<String, String>,
    keep_higher: bool,
    later: LaterMarks,
}

impl Regrade {
    /// Of the whole released run in `folders`. `None` if there are none.
    pub fn read(
        folders: &[PathBuf],
        class: &Class<'_>,
        assignment: &Assignment,
        keep_higher: bool,
    ) -> Result<Option<Self>, InputError> {
        let Some(folder) = folders.first() else { return Ok(None) };
        let released = read_runs(folders)?;
        let cause = match (&released.table.assignment, released.missing.first()) {
            (other, _) if *other != assignment.id => {
                format!("it holds marks for `{other}`, and this run is of `{}`", assignment.id)
            }
            (_, Some(shard)) => {
                format!("shard {shard} is missing or unfinished; give --regrade for each folder")
            }
            _ => return Ok(Some(Self::new(released, class, keep_higher))),
        };
        Err(InputError::new(folder, cause))
    }

    fn new(released: Runs, class: &Class<'_>, keep_higher: bool) -> Self {
        let rows = &released.table.rows;
        let then: HashSet<&str> = rows.iter().map(|row| &*row.student).collect();
        let (same, others): (Vec<_>, Vec<_>) =
            class.students.iter().partition(|student| then.contains(&*student.id));
        let mut old_ids: HashMap<String, String> =
            same.iter().map(|student| (student.id.clone(), student.id.clone())).collect();

        // Another roster, or none, gives the same people other ids.
        let left: Vec<&Row> =
            rows.iter().filter(|row| !old_ids.contains_key(&row.student)).collect();
        let links = Directory::new(left.iter().map(|row| &row.marking.identity))
            .find_all(others.iter().map(|student| &student.identity));
        for (student, link) in others.into_iter().zip(links) {
            if let Link::Sure(place) = link {
                old_ids.insert(student.id.clone(), left[place].student.clone());
            }
        }
        Self { released, old_ids, keep_higher, later: LaterMarks::default() }
    }

    pub fn with_later(self, later: LaterMarks) -> Self {
        Self { later, ..self }
    }

    /// Those who have a released mark, and are no longer in the class.
    pub(crate) fn left_out(&self) -> Vec<&Row> {
        let matched: HashSet<&String> = self.old_ids.values().collect();
        let rows = self.released.table.rows.iter();
        rows.filter(|row| row.status.has_mark() && !matched.contains(&row.student)).collect()
    }

    pub(crate) fn compare(&self, result: SubmissionResult) -> Result<SubmissionResult, InputError> {
        let old = self.old_ids.get(&result.student).map(|id| self.released.result(id));
        let old = old.transpose()?;
        let mut result = result.regraded(old.as_ref(), self.keep_higher);
        let spent = |result: &SubmissionResult| result.marking.as_ref()?.late_days.as_ref()?.spent;
        if spent(&result).unwrap_or(0) != old.as_ref().and_then(spent).unwrap_or(0)
            && let Some(Marking { change: Some(change), late_days, .. }) = &mut result.marking
        {
            change.causes.extend(
                self.later.moves(&result.student, late_days.as_ref().and_then(LateDays::left)),
            );
        }
        Ok(result)
    }
}
