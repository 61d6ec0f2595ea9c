//! Grades a class on several threads.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use pathgrade_course::{Entry, find_submission};
use pathgrade_harness::ClassTable;
use pathgrade_runner::GraderFault;

use crate::{Effort, Grader, Store, parallel};

/// Stores each result as it finishes, and keeps only its row. Fails only if `store` does.
pub fn grade_class(
    grader: &Grader<'_>,
    entries: &[Entry],
    store: &Store,
    jobs: NonZeroUsize,
    on_each: &(dyn Fn(Effort) + Sync),
) -> Result<ClassTable, GraderFault> {
    let table = Mutex::new(ClassTable::new(grader.assignment.id, grader.course));
    parallel::try_map(entries, jobs, |entry| {
        let submission = find_submission(&entry.path, grader.assignment);
        let (result, effort) = grader.grade_with_effort(&entry.student, &submission);
        store.save(&result)?;
        table.lock().unwrap_or_else(PoisonError::into_inner).add(result);
        on_each(effort);
        Ok(())
    })?;
    let table = table.into_inner().unwrap_or_else(PoisonError::into_inner);
    store.finish(&table)?;
    Ok(table)
}
