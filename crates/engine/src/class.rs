//! Grades a class on several threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use pathgrade_course::{Entry, find_submission};
use pathgrade_harness::{ClassTable, Row};
use pathgrade_runner::GraderFault;

use crate::{Grader, Store};

/// Stores each result as it finishes, and keeps only its row. Fails only if `store` does.
pub fn grade_class(
    grader: &Grader<'_>,
    entries: &[Entry],
    store: &Store,
    jobs: NonZeroUsize,
    on_each: &(dyn Fn(&Row) + Sync),
) -> Result<ClassTable, GraderFault> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut rows = Vec::new();
        while let Some(entry) = entries.get(next.fetch_add(1, Ordering::Relaxed)) {
            let result =
                grader.grade(&entry.student, &find_submission(&entry.path, grader.assignment));
            store.save(&result).inspect_err(|_| next.store(entries.len(), Ordering::Relaxed))?;
            rows.push(result.into());
            rows.last().into_iter().for_each(on_each);
        }
        Ok(rows)
    };
    let shares: Vec<Result<Vec<Row>, GraderFault>> = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..jobs.get().min(entries.len())).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
            .collect()
    });
    let mut rows: Vec<Row> =
        shares.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
    rows.sort_by(|a, b| a.student.cmp(&b.student));
    let table = ClassTable {
        assignment: grader.assignment.id.to_owned(),
        course: grader.course.to_owned(),
        rows,
    };
    store.save_tables(&table)?;
    Ok(table)
}
