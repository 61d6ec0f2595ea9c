//! The choice of course and assignment, which most commands begin with.

use std::path::{Path, PathBuf};

use pathgrade_course::{Course, shell_word};
use pathgrade_harness::{Assignment, InputError};

use crate::console;
use crate::exit::Error;

pub(crate) struct Context {
    /// `--course`
    pub course: Option<PathBuf>,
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
        let secrecy = if course.has_secret() || course.is_handout() {
            ""
        } else {
            " It has no secret, so its generated cases are all public."
        };
        console::note(&format!("Using {which}.{secrecy}"));
        Ok(course)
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

pub(crate) fn list(assignments: &[&Assignment]) -> String {
    assignments.iter().map(|assignment| assignment.id).collect::<Vec<_>>().join(", ")
}
