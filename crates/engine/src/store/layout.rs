//! The files of a run, and their names.

use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_harness::{Audience, InputError, SubmissionResult, check_version};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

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
    pub shard: Shard,
    /// Until then, the results may be a mix of this run's and an earlier one's.
    pub finished: bool,
    /// Those of this shard.
    pub students: Vec<String>,
}

impl Manifest {
    pub(super) fn file_name(&self) -> String {
        match self.shard {
            Shard::WHOLE => "run.json".to_owned(),
            Shard { number, count } => format!("run-{number}-of-{count}.json"),
        }
    }

    /// Whether the two are parts of one split of one class, against one suite.
    pub(super) fn is_sibling_of(&self, other: &Self) -> bool {
        (&self.suite, &self.rules, &self.class, self.shard.count)
            == (&other.suite, &other.rules, &other.class, other.shard.count)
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
        let mut found =
            files.map(|file| read_json(&file.path())).collect::<Result<Vec<Self>, _>>()?;
        found.sort_by_key(|manifest| manifest.shard);
        Ok(found)
    }
}

pub(super) fn result_path(folder: &Path, place: &str, student: &str) -> PathBuf {
    // A manifest is a file like any other, and must not be able to name one outside the folder.
    folder.join(place).join(format!("{}.json", student.replace(std::path::is_separator, "_")))
}

pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, InputError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    // Not through `read_text`: a result has no limit on its size.
    let bytes = fs::read(path).map_err(|error| InputError::io(path, error))?;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let damaged =
        |error: serde_json::Error| InputError::new(path, format!("the file is damaged: {error}"));
    let Versioned { version } = serde_json::from_slice(bytes).map_err(damaged)?;
    check_version(version, SubmissionResult::VERSION)
        .map_err(|flaw| InputError::new(path, flaw.cause))?;
    serde_json::from_slice(bytes).map_err(damaged)
}
