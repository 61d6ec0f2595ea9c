//! The schemas of a course's files, and the copies of them that editors read.

use std::path::Path;

use derive_more::Display;
use pathgrade_harness::yaml::Tree;
use pathgrade_harness::{Registry, Suite, case_file_schema, schema};

use crate::course::CourseFile;
use crate::rules::MarkingFile;

const FOLDER: &str = ".pathgrade/schemas";
/// Read by the YAML language server, which most editors use.
const POINTER: &str = "# yaml-language-server: $schema=";

pub fn course_schema() -> Tree {
    schema::of_file::<CourseFile>("A pathgrade course")
}

pub fn marking_schema() -> Tree {
    schema::of_file::<MarkingFile>("A pathgrade assignment's marking")
}

/// A schema as it is kept in a starter or a course.
#[derive(Clone, Copy, Display)]
#[display(rename_all = "lowercase")]
pub(crate) enum Kept {
    Cases,
    Course,
    Suite,
    Marking,
}

impl Kept {
    pub(crate) const ALL: [Self; 4] = [Self::Cases, Self::Course, Self::Suite, Self::Marking];

    /// From the top of the starter or the course.
    pub(crate) fn path(self) -> String {
        format!("{FOLDER}/{self}.json")
    }

    pub(crate) fn text(self, registry: &Registry) -> String {
        schema::to_text(&match self {
            Self::Cases => case_file_schema(registry),
            Self::Course => course_schema(),
            Self::Suite => Suite::schema(),
            Self::Marking => marking_schema(),
        })
    }

    /// The `text` of `file`, under a line that names this schema in place of any other.
    pub(crate) fn named_in(self, file: &Path, text: &str) -> String {
        let up = "../".repeat(file.iter().count() - 1);
        let lines = text.split_inclusive('\n').filter(|line| !line.starts_with(POINTER));
        let start = if up.is_empty() { "./" } else { &up };
        format!("{POINTER}{start}{}\n{}", self.path(), lines.collect::<String>())
    }
}
