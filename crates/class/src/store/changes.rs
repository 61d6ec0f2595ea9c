//! Finds what has changed since stored marks were given.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use pathgrade_course::{Course, Lists};
use pathgrade_engine::suite_fingerprint;
use pathgrade_harness::InputError;

use super::input_paths::InputPaths;
use super::layout::Manifest;
use super::read::read_each_assignment;
use super::setup::visibility_fingerprint;

/// Names what the marks in `folders` depend on that is no longer as it was. What is not at hand is
/// passed over. No name gives away a student or a case.
///
/// A run is held to the `named` course, or else to the one that it was graded with, or else to the
/// `nearby` one if that has its title.
pub fn changes_since(
    folders: &[PathBuf],
    named: Option<&Course>,
    nearby: Option<&Course>,
) -> Result<BTreeSet<&'static str>, InputError> {
    let (mut changes, mut seen) = (BTreeSet::new(), Vec::<Manifest>::new());
    for folder in folders {
        for run in Manifest::all_in(folder)? {
            let sources = InputPaths::find(folder, &run);
            changes.extend(in_lists(&run, &sources));
            // Making a suite's cases is slow, and a run may have hundreds of shards.
            if seen.iter().any(|other| other.is_sibling_of(&run)) {
                continue;
            }
            let earlier =
                sources.earlier.iter().flat_map(|it| Manifest::all_in(it).unwrap_or_default());
            let earlier = Vec::from_iter(earlier);
            let found = with_course(&run, sources, named, nearby, |it| {
                in_course(&run, &earlier, folder, it)
            });
            changes.extend(
                found
                    .unwrap_or(Some(vec!["the course, which now has an error"]))
                    .into_iter()
                    .flatten(),
            );
            seen.push(run);
        }
    }
    Ok(changes)
}

/// What `read` gives for the course of the run in `folder`, if that is at hand.
pub(crate) fn course_of<T>(
    folder: &Path,
    named: Option<&Course>,
    nearby: Option<&Course>,
    read: impl FnOnce(&Course) -> Result<T, InputError>,
) -> Result<Option<T>, InputError> {
    let Some(run) = Manifest::all_in(folder)?.pop() else { return Ok(None) };
    with_course(&run, InputPaths::find(folder, &run), named, nearby, read)
}

fn with_course<T>(
    run: &Manifest,
    sources: InputPaths,
    named: Option<&Course>,
    nearby: Option<&Course>,
    read: impl FnOnce(&Course) -> Result<T, InputError>,
) -> Result<Option<T>, InputError> {
    let namesake = nearby.filter(|it| it.name() == run.course && !it.is_handout());
    match sources.course.filter(|path| named.is_none() && Course::is_at(path)) {
        Some(recorded) => read(&Course::at(&recorded)?).map(Some),
        None => named.or(namesake).map(read).transpose(),
    }
}

fn in_lists(run: &Manifest, sources: &InputPaths) -> Vec<&'static str> {
    let Some(then) = &run.basis else { return Vec::new() };
    let earlier = read_each_assignment(&sources.earlier).unwrap_or_default();
    let earlier = Vec::from_iter(earlier.into_iter().map(|run| run.table));
    let now = Lists {
        roster: sources.roster.as_deref(),
        times: sources.times.as_deref(),
        earlier: &earlier,
    };
    let is_changed = |path: Option<&Path>, then: &Option<String>, now| {
        path.is_some() && then.is_some() && *then != now
    };
    changed([
        (is_changed(now.roster, &then.roster, now.roster_fingerprint()), "the roster"),
        (is_changed(now.times, &then.times, now.times_fingerprint()), "the file of times"),
        (
            !earlier.is_empty() && then.earlier != now.earlier_fingerprint(),
            "the late days that were spent earlier",
        ),
    ])
}

fn in_course(
    run: &Manifest,
    earlier: &[Manifest],
    folder: &Path,
    course: &Course,
) -> Result<Vec<&'static str>, InputError> {
    let Ok(assignment) = course.registry().assignment(&run.assignment) else {
        return Ok(vec!["the course, which no longer has this assignment"]);
    };
    let then = run.basis.as_ref();
    let has_settings =
        then.map(|then| course.has_settings(assignment, &then.settings)).transpose()?;
    let has_rules = run.rules == course.rules_fingerprint(assignment)?;
    let staff_files = course.staff_files_fingerprint(assignment)?;
    let mut changes = changed([
        (!has_rules, "marking.yaml"),
        (
            has_rules && then.is_some_and(|it| it.staff_files != staff_files),
            "the graders' sheet or a patch",
        ),
        (has_settings == Some(false), "course.yaml"),
    ]);
    // Its regrade is in another folder, and may have spent other late days.
    let is_superseded = |run: &Manifest| {
        let assignment = course.registry().assignment(&run.assignment);
        assignment.is_ok_and(|it| course.rules_fingerprint(it).is_ok_and(|now| now != run.rules))
    };
    changes.extend(
        earlier.iter().any(is_superseded).then_some("the marking.yaml of an --earlier run"),
    );
    let had_other_secret = run.had_other_secret(folder, course, assignment);
    // The secret may have been in a variable that only `grade` was given.
    if !course.has_secret() && (had_other_secret || course.lacks_its_secret()) {
        return Ok(changes);
    }
    let suite = course.suite(assignment)?;
    let cases = course.cases(assignment, &suite)?;
    if run.suite != suite_fingerprint(&suite, &cases, suite.compile_check) {
        changes.push(match had_other_secret {
            true => "the secret",
            false => "the suite (its cases, points, limits or stand-ins)",
        });
    } else if then.is_some_and(|then| then.visibility != visibility_fingerprint(&cases)) {
        changes.push("which cases are hidden");
    }
    Ok(changes)
}

fn changed(parts: [(bool, &'static str); 3]) -> Vec<&'static str> {
    parts.into_iter().filter_map(|(is_changed, name)| is_changed.then_some(name)).collect()
}
