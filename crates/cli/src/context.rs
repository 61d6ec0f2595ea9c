//! The choice of course and assignment, which most commands begin with.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use pathgrade_class::CourseSuite;
use pathgrade_course::{Course, has_the_samples_instructions, is_handout_stale, shell_word};
use pathgrade_harness::{Assignment, InputError};
use pathgrade_runner::Builder;

use crate::console;
use crate::exit::Error;

pub(crate) struct Context {
    /// `--course`
    pub course: Option<PathBuf>,
    /// Made when it is first used, since that opens the cache.
    pub builder: LazyLock<Arc<Builder>>,
}

impl Context {
    /// It is looked for above the current folder, then above `also_above`, and never inside
    /// `untrusted`.
    pub(crate) fn find_course(
        &self,
        also_above: Option<&Path>,
        untrusted: Option<&Path>,
    ) -> Result<Course, InputError> {
        let starts: Vec<&Path> = [Path::new(".")].into_iter().chain(also_above).collect();
        self.course.as_deref().map_or_else(|| Course::nearest(&starts, untrusted), Course::at)
    }

    /// Finds the course, and says which it is.
    pub(crate) fn course(
        &self,
        also_above: Option<&Path>,
        untrusted: Option<&Path>,
    ) -> Result<Course, Error> {
        let course = self.find_course(also_above, untrusted)?;
        let kind = if course.is_handout() { "handout" } else { "course" };
        let which = course.path().map_or("the built-in course".to_owned(), |path| {
            format!("the {kind} in {}", path.display())
        });
        let remark = match () {
            () if course.has_secret() || course.is_handout() => "",
            () if course.lacks_its_secret() => " Its secret is missing.",
            () if course.path().is_none() => {
                " To use another, work inside its folder or give --course."
            }
            () => " It has no secret, so its generated cases are all public.",
        };
        console::note(format!("Using {which}.{remark}"));
        Ok(course)
    }

    /// The course for a student's own file or folder, which must exist.
    pub(crate) fn course_of_work(&self, path: &Path) -> Result<Course, Error> {
        if !path.exists() {
            return Err(InputError::io(path, std::io::ErrorKind::NotFound.into()).into());
        }
        self.course(Some(path), None)
    }

    pub(crate) fn suite<'a>(
        &'a self,
        course: &'a Course,
        assignment: &'a Assignment,
    ) -> Result<CourseSuite<'a>, Error> {
        Ok(CourseSuite::read(course, assignment, &self.builder)?)
    }

    /// What a suggested command needs at its end, to use the same course.
    pub(crate) fn course_flag(&self) -> String {
        let flag = |path: &PathBuf| format!(" --course {}", shell_word(&path.to_string_lossy()));
        self.course.as_ref().map(flag).unwrap_or_default()
    }
}

/// The course's assignments, or only the one that is named.
pub(crate) fn assignments<'a>(
    course: &'a Course,
    named: Option<&str>,
) -> Result<Vec<&'a Assignment>, Error> {
    if let Some(error) = named.and_then(|id| course.why_not_an_assignment(id)) {
        return Err(error.into());
    }
    let all = course.assignments()?;
    let Some(id) = named else { return Ok(all) };
    let assignment = course.registry().assignment(id).map_err(Error::Usage)?;
    if all.iter().all(|offered| offered.id != id) {
        return Err(Error::Usage(format!("the course has no `{id}`; it has {}", list(&all))));
    }
    Ok(vec![assignment])
}

/// Does `work` for each of [`assignments`], whatever came of the others. The gravest error is
/// returned, and the rest are printed.
pub(crate) fn for_each_assignment<'a>(
    course: &'a Course,
    named: Option<&str>,
    work: impl FnMut(&'a Assignment) -> Result<(), Error>,
) -> Result<(), Error> {
    let failed = assignments(course, named)?.into_iter().map(work).filter_map(Result::err);
    let broken = course.broken_assignments().filter(|_| named.is_none());
    let mut errors: Vec<Error> = broken.cloned().map(Error::from).chain(failed).collect();
    errors.sort_by_key(Error::code);
    let gravest = errors.pop();
    errors.iter().for_each(Error::print);
    gravest.map_or(Ok(()), Err)
}

/// The assignments that some work is for: the `named` one, the course's only one, or those that
/// `detect` finds among them all. Never empty.
pub(crate) fn assignments_of_work<'a>(
    course: &'a Course,
    named: Option<&str>,
    work: &Path,
    detect: impl FnOnce(&[&'a Assignment]) -> Vec<&'a Assignment>,
) -> Result<Vec<&'a Assignment>, Error> {
    let offered = assignments(course, named)?;
    // The work may be for one of these, and must not then be graded as another.
    let broken: Vec<_> = course.broken_assignments().filter(|_| named.is_none()).collect();
    let found = if offered.len() + broken.len() == 1 { offered.clone() } else { detect(&offered) };
    if found.is_empty() {
        let error = broken.first().copied().cloned();
        let cause = format!(
            "found no assignment's code here. Go to the folder that has it, or start one with \
             `pathgrade new`. If your file has an unusual name, give --assignment with one of: {}",
            list(&offered)
        );
        return Err(error.unwrap_or_else(|| InputError::new(work, cause)).into());
    }
    if named.is_none() {
        warn_of_broken_assignments(course);
    }
    Ok(found)
}

pub(crate) fn warn_of_broken_assignments(course: &Course) {
    for error in course.broken_assignments() {
        console::warn(format!("an assignment is left out: {error}"));
    }
}

pub(crate) fn cannot_tell(work: &Path, choices: &[&Assignment]) -> InputError {
    let choices = list(choices);
    InputError::new(
        work,
        format!("cannot tell the assignment; give --assignment with one of: {choices}"),
    )
}

pub(crate) fn warn_of_stale_handout(course: &Course, assignment: &Assignment) {
    if is_handout_stale(course, assignment) {
        console::warn(format!(
            "`{0}` has changed since its last handout was written, so students check against \
             the old one. To renew it, remove the handout's folder `{0}`, and run \
             `pathgrade course handout` with `--assignment {0}`.",
            assignment.id
        ));
    }
}

/// What staff would otherwise first hear of from their students.
pub(crate) fn note_gaps_for_students(course: &Course, assignment: &Assignment) {
    if let Err(error) = course.check_starters_cases(assignment) {
        console::warn(format!("students would begin with a faulty case file: {error}"));
    }
    if has_the_samples_instructions(course, assignment) {
        let id = &assignment.id;
        console::warn(format!("{id}/HANDOUT.md is still about the sample's function; rewrite it"));
    }
    for why in course.languages_left_out(assignment) {
        console::note(format!("{why} So it is not offered in that language."));
    }
}

pub(crate) fn list(assignments: &[&Assignment]) -> String {
    assignments.iter().map(|assignment| &*assignment.id).collect::<Vec<_>>().join(", ")
}
