//! The arguments that say which of a student's work is meant.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use pathgrade_course::{Course, OwnCases, ShrunkCases, assignments_in, home};
use pathgrade_harness::{Assignment, Case, InputError};

use super::select::select;
use crate::console;
use crate::context;
use crate::exit::Error;

#[derive(clap::Args)]
pub(super) struct Work {
    /// The submission's file or folder [default: this folder]
    pub path: Option<PathBuf>,
    /// The assignment [default: recognised from your files]
    #[arg(long, value_name = "A")]
    pub assignment: Option<String>,
}

pub(super) struct Cases {
    pub cases: Vec<Case>,
    /// Why any of the student's own are left out.
    pub problems: Vec<InputError>,
    /// Warnings of cases that are in the wrong folder.
    pub strays: Vec<String>,
}

impl Work {
    pub(super) fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(Path::new("."))
    }

    /// Where the student keeps their code and cases. Empty for the current folder.
    pub(super) fn folder(&self) -> &Path {
        home::folder_of(self.path())
    }

    pub(super) fn case_folders(&self, assignment: &Assignment) -> Vec<PathBuf> {
        home::case_folders(self.path(), &home::of(assignment, self.path()))
    }

    pub(super) fn assignment<'a>(&self, course: &'a Course) -> Result<&'a Assignment, Error> {
        let path = self.path();
        let detect = |offered: &[&'a Assignment]| assignments_in(path, offered);
        let found = context::assignments_of_work(course, self.assignment.as_deref(), path, detect)?;
        match found[..] {
            [only] => Ok(only),
            _ => Err(context::cannot_tell(path, &found).into()),
        }
    }

    /// The suite's `cases` and the student's own, or only those that `glob` picks.
    pub(super) fn cases(
        &self,
        course: &Course,
        assignment: &Assignment,
        mut cases: Vec<Case>,
        glob: Option<&str>,
    ) -> Result<Cases, Error> {
        let with_shrunk = glob.and_then(|glob| glob.split('/').next()) == Some(ShrunkCases::TOPIC);
        let folders = self.case_folders(assignment);
        let OwnCases { cases: own, problems, other_kinds } =
            OwnCases::in_folders(&folders, with_shrunk, assignment, course.registry());
        let strays = self.stray_cases(course, &other_kinds);
        cases.extend(own);
        if let Some(glob) = glob {
            // The case that is asked for may be one of those.
            let explain = |_: &_| problems.iter().map(left_out).for_each(console::note);
            cases = select(cases, glob).inspect_err(explain)?;
        }
        Ok(Cases { cases, problems, strays })
    }

    /// Warns of the student's cases that no `check` of this folder would run.
    fn stray_cases(&self, course: &Course, kinds: &BTreeSet<String>) -> Vec<String> {
        let mut others = course.assignments().unwrap_or_default();
        others.retain(|other| kinds.iter().any(|kind| other.has_kind(kind)));
        let warning = |other: &Assignment| {
            let is_here = !assignments_in(&Path::new(".").join(self.folder()), &[other]).is_empty();
            (!is_here).then(|| format!(
                "Some of your own cases are for `{0}`, and were not run. Move them to the folder that has your `{0}`.",
                other.id
            ))
        };
        others.into_iter().filter_map(warning).collect()
    }
}

pub(super) fn left_out(problem: &InputError) -> String {
    format!("Left out: {problem}")
}
