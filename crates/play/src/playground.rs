//! All that one run of the playground knows: the course, and each of its assignments.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use pathgrade_course::{Course, home};
use pathgrade_harness::{InputError, did_you_mean};
use pathgrade_runner::Builder;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::open_assignment::{Context, OpenAssignment};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.');

pub struct Playground<'a> {
    pub(crate) context: Context<'a>,
    pub(crate) assignments: Vec<OpenAssignment<'a>>,
    saves: AtomicU64,
}

impl<'a> Playground<'a> {
    /// `path` is the student's file or folder, and `named` the assignment to begin with.
    pub fn new(
        course: &'a Course,
        builder: &'a Builder,
        path: &'a Path,
        named: Option<&'a str>,
        course_flag: &'a str,
    ) -> Result<Self, InputError> {
        let context = Context { course, builder, path, named, course_flag };
        let assignments =
            course.assignments()?.into_iter().map(|it| OpenAssignment::new(context, it));
        Ok(Self { context, assignments: assignments.collect(), saves: AtomicU64::new(0) })
    }

    /// Each file or folder of the student's code, with the folder of its case files. Nothing is
    /// written outside those.
    pub fn homes(&self) -> Vec<(PathBuf, PathBuf)> {
        let next_door =
            self.assignments.iter().filter(|open| open.is_next_door()).map(OpenAssignment::home);
        let all = [self.context.path.to_owned()].into_iter().chain(next_door);
        all.map(|home| (home.clone(), home::folder_of(&home).to_owned())).collect()
    }

    /// Has the student's code built again when it is next needed, and the page drawn again.
    pub fn note_save(&self) {
        self.saves.fetch_add(1, Ordering::Relaxed);
    }

    /// What to add to the page's address, for it to open on the right assignment, and this case.
    pub fn opening(&self, case: Option<&str>) -> Result<String, String> {
        let assignments: Vec<&OpenAssignment<'_>> = match self.context.named {
            Some(id) => vec![self.assignment(id)?],
            None => {
                let begun: Vec<_> = self
                    .assignments
                    .iter()
                    .filter(|open| open.is_begun() && !open.is_next_door())
                    .collect();
                if begun.is_empty() { self.assignments.iter().collect() } else { begun }
            }
        };
        let Some(id) = case else {
            let id_of = |open: &OpenAssignment<'_>| format!("#{}", open.assignment.id);
            let (first, default) = (id_of(assignments[0]), id_of(&self.assignments[0]));
            return Ok(if first == default { String::new() } else { first });
        };
        let mut known = Vec::new();
        for open in assignments {
            let (cases, problems) = open.cases();
            if cases.iter().any(|case| case.info.id == id) {
                return Ok(format!("#{}/{}", open.assignment.id, utf8_percent_encode(id, ESCAPED)));
            }
            if let Some(problem) = problems.first() {
                return Err(problem.to_string());
            }
            known.extend(cases.into_iter().map(|case| case.info.id));
        }
        let advice = Some(did_you_mean(id, known.iter().map(String::as_str)));
        let advice = advice.filter(|advice| advice.ends_with('?'));
        let advice = advice.as_deref().unwrap_or("without --case, the page lists them all");
        Err(format!("there is no case `{id}`; {advice}"))
    }

    pub(crate) fn saves(&self) -> u64 {
        self.saves.load(Ordering::Relaxed)
    }

    pub(crate) fn assignment(&self, assignment: &str) -> Result<&OpenAssignment<'a>, String> {
        let open = self.assignments.iter().find(|open| open.assignment.id == assignment);
        open.ok_or_else(|| format!("the course has no `{assignment}`"))
    }
}
