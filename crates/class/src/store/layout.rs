//! The files of a run, and their names.

use std::fs;
use std::path::Path;

use pathgrade_course::TermSettings;
use pathgrade_harness::{Audience, InputError};
use serde::{Deserialize, Serialize};

use super::json_file::JsonFile;
use crate::Shard;

pub(super) const RESULTS: &str = "results";
/// Where the results of an earlier run go, for students who are not in this one.
pub(super) const SUPERSEDED: &str = "superseded";

/// Each shard has its own, so shards can share a folder, or be copied into one.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Manifest {
    pub version: u64,
    pub audience: Audience,
    pub assignment: String,
    pub course: String,
    /// A hash of the suite, as in a result's provenance.
    pub suite: String,
    /// A hash of the assignment's `marking.yaml`.
    pub rules: String,
    /// A hash of the ids of the whole class, team by team.
    pub class: String,
    /// Runs from before it was recorded have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub basis: Option<InputHashes>,
    /// For a term's table that is made without the course.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub term: Option<TermSettings>,
    pub shard: Shard,
    /// Until then, the results may be a mix of this run's and an earlier one's.
    pub finished: bool,
    /// Those of this shard.
    pub students: Vec<String>,
}

/// Hashes of all that marks depend on, beside the suite and `marking.yaml`. It may be published.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct InputHashes {
    pub handout: bool,
    pub secret: Option<String>,
    /// Of `course.yaml`.
    pub settings: String,
    /// Of which cases students may see.
    pub visibility: String,
    pub roster: Option<String>,
    pub times: Option<String>,
    /// Of the graders' sheet and the patches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub staff_files: Option<String>,
    /// Of the late days that were spent in earlier runs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier: Option<String>,
}

impl Manifest {
    /// That of the folder's layout. In version 1, results were never compressed, nor their figures packed.
    pub(super) const VERSION: u64 = 2;

    pub(super) fn file_name(&self) -> String {
        match self.shard {
            Shard::WHOLE => "run.json".to_owned(),
            Shard { number, count } => format!("run-{number}-of-{count}.json"),
        }
    }

    /// Whether the two are parts of one split of one class, against one suite.
    pub(super) fn is_sibling_of(&self, other: &Self) -> bool {
        self.difference_from(other).is_none()
    }

    /// Completes "This shard ... than the other".
    pub(super) fn difference_from(&self, other: &Self) -> Option<&'static str> {
        Some(match self.basis.as_ref().zip(other.basis.as_ref()) {
            _ if self.shard.count != other.shard.count => "is of another split",
            _ if self.class != other.class => "is of another list of students",
            _ if self.rules != other.rules => "was graded with another marking.yaml",
            _ if self.suite != other.suite => "was graded with another suite or secret",
            Some((a, b)) if a.roster != b.roster => "was graded with another roster",
            Some((a, b)) if a.times != b.times => "was graded with other times",
            Some((a, b)) if a.staff_files != b.staff_files => {
                "was graded with another graders' sheet or patch"
            }
            Some((a, b)) if a.earlier != b.earlier => "was graded with other earlier runs",
            Some((a, b)) if a != b => "was graded with other settings of the course",
            _ => return None,
        })
    }

    /// In the order of their shards.
    pub(super) fn all_in(folder: &Path) -> Result<Vec<Self>, InputError> {
        let is_manifest = |name: &str| {
            let shard = name.strip_prefix("run-").and_then(|name| name.strip_suffix(".json"));
            name == "run.json"
                || shard.is_some_and(|s| s.replace("-of-", "/").parse::<Shard>().is_ok())
        };
        let entries = fs::read_dir(folder).map_err(|error| InputError::io(folder, error))?;
        let files =
            entries.flatten().filter(|file| is_manifest(&file.file_name().to_string_lossy()));
        let read = |file: fs::DirEntry| JsonFile::read(&file.path())?.versioned(Self::VERSION);
        let mut found = files.map(read).collect::<Result<Vec<Self>, _>>()?;
        found.sort_by_key(|manifest| manifest.shard);
        Ok(found)
    }
}
