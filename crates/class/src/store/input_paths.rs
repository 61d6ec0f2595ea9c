//! Where the files that a run read were, so that `report` can look at them again.

use std::path::{Component, Path, PathBuf};

use pathgrade_harness::SubmissionResult;
use serde::{Deserialize, Serialize};

use super::Setup;
use super::json_file::JsonFile;
use super::layout::Manifest;

/// The paths lead from the run's folder, so they hold when it moves together with the course.
/// They are kept apart from `run.json`, and only for staff, since a path may be private.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct InputPaths {
    version: u64,
    pub course: Option<PathBuf>,
    pub roster: Option<PathBuf>,
    pub times: Option<PathBuf>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<PathBuf>,
}

impl InputPaths {
    pub(super) fn file_of(run: &Manifest) -> PathBuf {
        Path::new(".sources").join(run.file_name())
    }

    pub(super) fn new(folder: &Path, Setup { course, lists, earlier, .. }: &Setup<'_>) -> Self {
        let earlier = earlier.iter().filter_map(|path| way(folder, path)).collect();
        let [course, roster, times] =
            [course.path(), lists.roster, lists.times].map(|path| way(folder, path?));
        Self { version: SubmissionResult::VERSION, course, roster, times, earlier }
    }

    /// Those that are still there, by their whole paths.
    pub(super) fn find(folder: &Path, run: &Manifest) -> Self {
        let path = folder.join(Self::file_of(run));
        let stored =
            JsonFile::read(&path).and_then(|file| file.versioned(SubmissionResult::VERSION));
        let stored: Self = stored.unwrap_or_default();
        let [course, roster, times] = [stored.course, stored.roster, stored.times]
            .map(|path| folder.join(path?).canonicalize().ok());
        // With only some of the earlier runs, nothing can be said of the balances.
        let earlier: Option<_> =
            stored.earlier.iter().map(|it| folder.join(it).canonicalize().ok()).collect();
        Self {
            version: stored.version,
            course,
            roster,
            times,
            earlier: earlier.unwrap_or_default(),
        }
    }
}

/// `None` if JSON cannot hold it.
fn way(from: &Path, to: &Path) -> Option<PathBuf> {
    let (from, to) = (from.canonicalize().ok()?, to.canonicalize().ok()?);
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    let way: PathBuf = up.chain(to.components().skip(shared)).collect();
    way.to_str().is_some().then_some(way)
}
