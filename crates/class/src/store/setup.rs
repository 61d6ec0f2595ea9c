//! What a run's marks were made from, and whether two runs are of one course.

use std::path::{Path, PathBuf};

use pathgrade_course::{Course, Lists};
use pathgrade_engine::Grader;
use pathgrade_harness::{Assignment, Audience, Case, InputError, SubmissionResult, data};

use super::input_paths::InputPaths;
use super::layout::{InputHashes, Manifest, RESULTS};
use super::result_file::ResultFile;

/// What a class is graded with.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub course: &'a Course,
    pub grader: &'a Grader<'a>,
    pub lists: Lists<'a>,
    /// Where the earlier runs of `lists` are.
    pub earlier: &'a [PathBuf],
}

/// How the course of a stored run differs from the one at hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OtherCourse {
    /// The built-in course or a handout gave the marks, and now there is a full course.
    #[error("marks from the built-in course or a handout")]
    WasProvisional,
    /// The other way round: most likely `--course` was forgotten.
    #[error("marks from another course, which --course names")]
    IsProvisional,
    #[error("marks from a course with another secret")]
    Secret,
    #[error("marks from another course, `{0}`")]
    Title(String),
    #[error("marks from the course in another folder")]
    Folder,
}

impl OtherCourse {
    /// To mend a copy of the course is a fair way to regrade.
    pub fn may_be_regraded(&self) -> bool {
        !matches!(self, Self::IsProvisional | Self::Secret)
    }

    pub fn may_be_replaced(&self) -> bool {
        *self == Self::WasProvisional
    }
}

impl Setup<'_> {
    pub(super) fn input_hashes(&self) -> Result<InputHashes, InputError> {
        Ok(InputHashes {
            handout: self.course.is_handout(),
            secret: self.course.secret_fingerprint(),
            settings: self.course.settings_fingerprint(self.grader.assignment)?,
            visibility: visibility_fingerprint(self.grader.cases),
            roster: self.lists.roster_fingerprint(),
            times: self.lists.times_fingerprint(),
            staff_files: self.course.staff_files_fingerprint(self.grader.assignment)?,
            earlier: self.lists.earlier_fingerprint(),
        })
    }

    /// `None` if the runs in `folder` are of this course, however it has been edited since.
    pub fn other_course_in(&self, folder: &Path) -> Result<Option<OtherCourse>, InputError> {
        let Self { course, grader, .. } = self;
        let now = (grader.suite_fingerprint(), course.rules_fingerprint(grader.assignment)?);
        let here = course.path().and_then(|path| path.canonicalize().ok());
        let differs = |run: &Manifest| {
            let was_built_in = run.course == Course::BUILT_IN;
            let was_handout = run.basis.as_ref().is_some_and(|basis| basis.handout);
            let is_copy = (&run.suite, &run.rules) == (&now.0, &now.1);
            Some(match () {
                () if was_built_in && here.is_none() => return None,
                () if was_built_in || (was_handout && here.is_some() && !course.is_handout()) => {
                    OtherCourse::WasProvisional
                }
                () if here.is_none() || (course.is_handout() && !was_handout && !is_copy) => {
                    OtherCourse::IsProvisional
                }
                () if run.had_other_secret(folder, course, grader.assignment) => {
                    OtherCourse::Secret
                }
                () if is_copy => return None,
                () if run.course != course.name() => OtherCourse::Title(run.course.clone()),
                () if run.basis.as_ref()?.secret != course.secret_fingerprint() => {
                    OtherCourse::Secret
                }
                () if Some(InputPaths::find(folder, run).course?) != here => OtherCourse::Folder,
                () => return None,
            })
        };
        Ok(Manifest::all_in(folder)?.iter().find_map(differs))
    }
}

impl Manifest {
    /// Whether it is known to have had a secret that `course` does not have.
    pub(super) fn had_other_secret(
        &self,
        folder: &Path,
        course: &Course,
        assignment: &Assignment,
    ) -> bool {
        if let Some(InputHashes { secret, .. }) = &self.basis {
            return secret.is_some() && *secret != course.secret_fingerprint();
        }
        if self.audience == Audience::Public {
            return !course.has_secret();
        }
        // A pseudonym comes from the secret and the student's id.
        let result = self
            .students
            .iter()
            .find_map(|student| ResultFile::find(&folder.join(RESULTS), student).ok()?.read().ok());
        result.is_some_and(|SubmissionResult { student, pseudonym, .. }| {
            pseudonym.is_some() && pseudonym != course.pseudonym(assignment, &student)
        })
    }
}

pub(super) fn visibility_fingerprint(cases: &[Case]) -> String {
    data::fingerprint(&Vec::from_iter(cases.iter().map(|case| case.info.visibility)))
}
