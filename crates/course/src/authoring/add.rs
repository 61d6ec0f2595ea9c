//! A small working assignment, for an instructor to edit into their own.

use std::path::Path;

use pathgrade_harness::{Assignment, InputError};

use super::init::MARKING;
use super::{Files, write_all};
use crate::{Course, rules, starter};

/// Stands for the assignment's id, in the templates' names and texts.
const PLACEHOLDER: &str = "ASSIGNMENT";
const SAMPLE_FUNCTION: &str = "pair_with_sum";

macro_rules! templates {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../templates/assignment/", $name)))),+]
    };
}

const TEMPLATES: [(&str, &str); 9] = templates![
    "HANDOUT.md",
    "assignment.yaml",
    "basics.yaml",
    "checker.rs",
    "faults.yaml",
    "reference.rs",
    "starter/ASSIGNMENT.rs",
    "starter/my-cases.yaml",
    "suite.yaml"
];

/// Whether an assignment's instructions are still about the sample's function, which it no longer has.
pub fn has_the_samples_instructions(course: &Course, assignment: &Assignment) -> bool {
    let instructions = course.folder.join(&assignment.id).read_text(starter::HANDOUT);
    assignment.interface.function(SAMPLE_FUNCTION).is_none()
        && instructions.is_ok_and(|text| text.contains(SAMPLE_FUNCTION))
}

/// Writes the folder `id` in a course's, without its snapshots. Overwrites nothing.
pub fn write_assignment(course: &Path, id: &str) -> Result<(), InputError> {
    let folder = course.join(id);
    Assignment::check_id(id).map_err(|why| InputError::new(course, why))?;
    if folder.symlink_metadata().is_ok() {
        let cause = "it already exists, so nothing was written; choose another name";
        return Err(InputError::new(folder, cause));
    }
    let named = |text: &str| text.replace(PLACEHOLDER, id);
    let all = TEMPLATES.into_iter().chain([(rules::FILE, MARKING)]);
    write_all(
        &folder,
        &Files::from_iter(all.map(|(name, text)| (named(name).into(), named(text).into()))),
    )
}
