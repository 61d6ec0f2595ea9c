//! Grades a class on several threads.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use pathgrade_course::Class;
use pathgrade_harness::ClassTable;
use pathgrade_runner::GraderFault;

use crate::{Effort, Grader, Regrade, Store, parallel};

/// Grades the store's shard of the class. Stores each result as it finishes, and keeps only its
/// row. Fails only if a stored result cannot be written or read.
pub fn grade_class(
    grader: &Grader<'_>,
    class: &Class<'_>,
    regrade: Option<&Regrade>,
    store: &Store,
    jobs: NonZeroUsize,
    on_each: &(dyn Fn(Effort) + Sync),
) -> Result<ClassTable, GraderFault> {
    let table = Mutex::new(ClassTable::new(grader.assignment.id, grader.course, class.audience));
    let teams: Vec<_> = store.shard().pick(class.teams()).collect();
    parallel::try_map(&teams, jobs, |team| {
        // One run serves them all, so that even erratic code gives a team one mark.
        let work = class.work(team);
        let (graded, effort) = grader.grade_with_effort("", &work.submission());
        for student in &team.members {
            let mut result = class.mark(student, &work, graded.clone());
            if let Some(regrade) = regrade {
                result = regrade.compare(result).map_err(GraderFault::cannot("regrade"))?;
            }
            let result =
                result.for_audience(class.audience).map_err(GraderFault::cannot("publish"))?;
            store.save(&result)?;
            table.lock().unwrap_or_else(PoisonError::into_inner).add(result);
            on_each(effort);
        }
        Ok(())
    })?;
    let table = table.into_inner().unwrap_or_else(PoisonError::into_inner);
    store.finish(&table)?;
    Ok(table)
}
