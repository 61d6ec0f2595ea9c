//! Grades a class on several threads.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use pathgrade_course::{Class, Course, Graded, Team, Work};
use pathgrade_engine::{CacheUse, Explorer, Grader, TestMarker, parallel};
use pathgrade_harness::{ClassTable, Exploration, Marking, SubmissionResult};
use pathgrade_runner::GraderFault;

use crate::{Regrade, Store};

/// All that looks at one team's work.
#[derive(Clone, Copy)]
pub struct Graders<'a> {
    pub code: &'a Grader<'a>,
    pub own_cases: Option<&'a TestMarker<'a>>,
    pub explorer: Option<&'a Explorer<'a>>,
}

/// Grades the store's shard of the class. Stores each result as it finishes, and keeps only its
/// row. Fails only if a stored result cannot be written or read.
pub fn grade_class(
    graders: Graders<'_>,
    class: &Class<'_>,
    regrade: Option<&Regrade>,
    store: &Store,
    jobs: NonZeroUsize,
    on_each: &(dyn Fn(CacheUse) + Sync),
) -> Result<ClassTable, GraderFault> {
    let grader = graders.code;
    let table = Mutex::new(ClassTable::new(&grader.assignment.id, grader.course, class.audience));
    let teams: Vec<_> = store.shard().pick(class.teams()).collect();
    parallel::try_map(&teams, jobs, |team| {
        let (results, cache_use) = grade_team(graders, class, team);
        for mut result in results {
            if let Some(regrade) = regrade {
                result = regrade.compare(result).map_err(GraderFault::cannot("regrade"))?;
            }
            let result =
                result.for_audience(class.audience).map_err(GraderFault::cannot("publish"))?;
            store.save(&result)?;
            table.lock().unwrap_or_else(PoisonError::into_inner).add(result);
            on_each(cache_use);
        }
        Ok(())
    })?;
    let table = table.into_inner().unwrap_or_else(PoisonError::into_inner);
    store.finish(&table)?;
    Ok(table)
}

/// Each member's marked result. One run serves them all, so that even erratic code gives a team
/// one mark.
pub fn grade_team(
    Graders { code: grader, own_cases, explorer }: Graders<'_>,
    class: &Class<'_>,
    team: &Team<'_>,
) -> (Vec<SubmissionResult>, CacheUse) {
    let attempts = class.work(team);
    let mut cache_use = None;
    let mut note = |its: CacheUse| {
        if cache_use.is_none() || its == CacheUse::Miss {
            cache_use = Some(its);
        }
    };
    // What the code alone gave, if the explorer needs that, and then the whole with the student's own cases.
    let mut grade = |submission, work: &Work| {
        let (mut whole, its_cache_use) = grader.grade_with_cache_use("", &submission);
        note(its_cache_use);
        let of_the_code = explorer.map(|_| whole.clone());
        if let Some(marker) = own_cases {
            marker.mark(work.case_files(), &mut whole);
        }
        (of_the_code, whole)
    };
    let (mut of_the_code, mut graded) = (Vec::new(), Vec::new());
    for work in &attempts {
        let (code, result) = grade(work.submission(), work);
        let mended = work.mended().map(|copy| grade(Ok(copy), work).1);
        of_the_code.push(code);
        graded.push(Graded { work, result, mended });
    }
    let (counted, mut results): (Vec<_>, Vec<_>) =
        team.members.iter().map(|member| class.mark(member, &graded)).unzip();
    if let (Some(explorer), Ok(submission)) = (explorer, attempts[counted[0]].submission())
        && let Some(of_the_code) = &of_the_code[counted[0]]
        && let Some((exploration, its_cache_use)) = explorer.explore(&submission, of_the_code)
    {
        let markings = results.iter_mut().filter_map(|result| result.marking.as_mut());
        markings.for_each(|marking| record(&exploration, marking));
        note(its_cache_use);
    }
    (results, cache_use.unwrap_or(CacheUse::Miss))
}

fn record(exploration: &Exploration, marking: &mut Marking) {
    marking.attention.extend(exploration.counterexamples.iter().map(|case| {
        let (folder, file) = (Exploration::FOLDER, case.file_name());
        format!("Fails the new case {} in {folder}/{file}: {}", case.name, case.problem)
    }));
    marking.exploration = Some(exploration.clone());
}

/// What staff should know of a run that concerns no row of its table.
pub fn warnings(course: &Course, class: &Class<'_>, regrade: Option<&Regrade>) -> Vec<String> {
    let handout = course.is_handout().then(|| {
        "This is a handout, without hidden cases or due dates. Give --course for real marks.".into()
    });
    let left_out = regrade.into_iter().flat_map(Regrade::left_out);
    let left_out = left_out
        .map(|row| format!("{} has a released mark, and is not in this run.", row.described()));
    let notes = class.notes.iter().filter(|_| class.audience.is_staff());
    notes.cloned().chain(handout).chain(left_out).collect()
}
