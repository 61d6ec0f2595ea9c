//! A topic that marks the cases which students write, by the known faults that those catch.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Folder, InputError, Points, snapshot};

const VERSION: u64 = 1;

/// The `own_cases` key of a topic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnCasesSettings {
    /// How many of a student's cases count.
    #[schemars(range(max = 100))]
    pub at_most: NonZeroUsize,
    /// The names of the known faults to catch; by default, all that `at_most` cases were found to catch.
    pub faults: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct OwnTests {
    pub name: String,
    #[serde(skip)]
    pub title: String,
    pub points: Points,
    pub settings: OwnCasesSettings,
}

/// The faults that count, with their whole source, so that no upgrade changes them. Only staff have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PinnedFaults {
    version: u64,
    /// Changes with all that the course has said about the choice.
    pub basis: String,
    /// Texts by their paths. A case counts only if they all pass it.
    pub solutions: BTreeMap<String, String>,
    /// The path of the solution that is edited.
    pub base: String,
    pub faults: Vec<KnownFault>,
    /// A case file that earns full marks.
    pub proof: String,
}

/// A named edit of a right solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KnownFault {
    /// What `verify` calls it.
    pub name: String,
    /// What a student whose code fails alike is told: what it probably does, and where to look.
    pub explanation: Option<String>,
    /// Each is a text that occurs once, and what replaces it.
    pub edits: Vec<(String, String)>,
    /// For a fault in a function that earns no points.
    #[serde(default)]
    pub unscored: bool,
    /// The edition of the known faults that added it; 1 by default. See `known_faults` in a suite.
    pub since: Option<u32>,
}

impl OwnTests {
    pub const MOST_CASES: usize = 100;

    /// Beside the suite, it may hold cases of the staff's that catch the faults.
    pub fn proof_file(&self) -> String {
        format!("{}.yaml", self.name)
    }
}

impl PinnedFaults {
    pub const FILE: &str = "snapshots/own-cases.json";

    pub fn new(solutions: BTreeMap<String, String>, base: String, faults: Vec<KnownFault>) -> Self {
        Self {
            version: VERSION,
            basis: String::new(),
            solutions,
            base,
            faults,
            proof: String::new(),
        }
    }

    /// `None` if the suite in `folder` has none.
    pub fn read(folder: &Folder) -> Result<Option<Self>, InputError> {
        snapshot::read_json(folder, Self::FILE, VERSION)
    }
}

impl KnownFault {
    pub fn apply(&self, base: &str) -> Result<String, String> {
        self.edits.iter().try_fold(base.replace("\r\n", "\n"), |text, (from, to)| {
            match text.matches(from).count() {
                1 => Ok(text.replace(from, to)),
                count => {
                    Err(format!("`{from}` must occur once in the base, and occurs {count} times"))
                }
            }
        })
    }
}
