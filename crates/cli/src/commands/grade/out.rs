//! Where a run's marks go, and what among the submissions is no student's.

use std::path::{Component, Path, PathBuf};

use pathgrade_course::Course;
use pathgrade_harness::{Assignment, InputError, files};

use super::Grade;

const DEFAULT_PARENT: &str = "reports";

impl Grade {
    pub(super) fn out(&self, assignment: &Assignment) -> Result<PathBuf, InputError> {
        let out = self.out.clone().unwrap_or_else(|| {
            let ending = if self.regrade.is_empty() { "" } else { "-regrade" };
            Path::new(DEFAULT_PARENT).join(format!("{}{}{ending}", self.prefix(), assignment.id))
        });
        let whole = resolved(&out);
        if self.regrade.iter().any(|released| whole.starts_with(resolved(released))) {
            let cause = "this would change the released run; give another --out";
            return Err(InputError::new(out, cause));
        }
        Ok(out)
    }

    /// This run's own files, and earlier runs' marks, which may lie among the submissions.
    pub(super) fn own_files(&self, course: &Course) -> Vec<PathBuf> {
        let holds_marks = |folder: &&Path| {
            let mut inside = files::entries(folder);
            inside.any(|entry| entry.file_name().to_string_lossy().starts_with(&self.prefix()))
        };
        let default = Some(Path::new(DEFAULT_PARENT)).filter(holds_marks);
        self.staff_inputs(course).chain(self.out.as_deref()).chain(default).map(resolved).collect()
    }

    /// How the name of the default folder begins.
    fn prefix(&self) -> String {
        let whole = resolved(&self.submissions);
        let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
        format!("{}-", name.unwrap_or_default().display())
    }
}

/// Absolute and without links, even if its last parts do not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let step = |mut so_far: PathBuf, part| {
        if part == Component::ParentDir {
            so_far.pop();
        } else {
            so_far.push(part);
        }
        so_far.canonicalize().unwrap_or(so_far)
    };
    path.components().fold(Path::new(".").canonicalize().unwrap_or_default(), step)
}
