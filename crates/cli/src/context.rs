//! The choice of course and assignment, which most commands begin with.

use std::path::{Path, PathBuf};

use pathgrade_course::{Course, shell_word};
use pathgrade_harness::{Assignment, Registry};

use crate::console;
use crate::exit::Error;

pub(crate) struct Context {
    pub registry: Registry,
    /// `--course`
    pub course: Option<PathBuf>,
}

impl Context {
    /// Picks the course and says which. It is looked for above the current folder, then above
    /// `also_above`, and never inside `untrusted`.
    pub(crate) fn course(
        &self,
        also_above: Option<&Path>,
        untrusted: Option<&Path>,
    ) -> Result<Course, Error> {
        let starts: Vec<&Path> = [Path::new(".")].into_iter().chain(also_above).collect();
        let course = match &self.course {
            Some(path) => Course::at(path)?,
            None => Course::nearest(&starts, untrusted)?,
        };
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

    /// The course's assignments, or only the one that is named.
    pub(crate) fn assignments(
        &self,
        course: &Course,
        named: Option<&str>,
    ) -> Result<Vec<&Assignment>, Error> {
        let all = course.assignments(&self.registry)?;
        let Some(id) = named else { return Ok(all) };
        let assignment = self.registry.assignment(id).map_err(Error::Usage)?;
        if all.iter().all(|offered| offered.id != id) {
            return Err(Error::Usage(format!("the course has no `{id}`; it has {}", list(&all))));
        }
        Ok(vec![assignment])
    }
}

pub(crate) fn list(assignments: &[&Assignment]) -> String {
    assignments.iter().map(|assignment| assignment.id).collect::<Vec<_>>().join(", ")
}
