//! How each known fault fails the visible cases and some probes. `snapshot` records it, so that a
//! student's bug can be named without building any fault.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::yaml::{Document, Tree};
use crate::{AnswerKey, Assignment, Case, Folder, InputError, Question, Sign, snapshot};

const VERSION: u64 = 1;
/// Of a fingerprint. It need only tell apart the cases of one suite.
const DIGITS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FaultRecords {
    version: u64,
    /// Changes with the faults, their explanations and the reference.
    pub source: String,
    /// For the [`Self::id`] of each case's input, that of its key, which changes with its judge.
    pub cases: BTreeMap<String, String>,
    /// Further inputs that tell faults apart, by their ids.
    pub probes: BTreeMap<String, Probe>,
    pub faults: Vec<FaultRecord>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FaultRecord {
    pub name: String,
    /// A fault without one is never named, but still keeps others from being named in its place.
    pub explanation: Option<String>,
    /// The ids of the probes that tell it from its rivals.
    pub probes: Vec<String>,
    /// By the ids of the cases and probes that it fails. It passes the others.
    pub fails: BTreeMap<String, Sign>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub kind: String,
    /// As YAML.
    pub input: String,
    /// As YAML, where students lack the reference that would work them out.
    pub facts: Option<String>,
}

impl FaultRecords {
    pub const FILE: &str = "snapshots/faults.json";

    pub fn new(source: String, faults: Vec<FaultRecord>) -> Self {
        Self { version: VERSION, source, cases: BTreeMap::new(), probes: BTreeMap::new(), faults }
    }

    /// `None` if the suite in `folder` has none.
    pub fn read(folder: &Folder) -> Result<Option<Self>, InputError> {
        snapshot::read_json(folder, Self::FILE, VERSION)
    }

    pub fn id(question: &dyn Question) -> String {
        short(&question.fingerprint())
    }

    /// What [`Self::cases`] holds for this key.
    pub fn key_id(key: &dyn AnswerKey) -> String {
        short(key.fingerprint())
    }

    /// Forgets every case but these.
    pub fn keep_only(&mut self, cases: &[&Case]) {
        let kept: HashSet<String> = cases.iter().map(|it| Self::id(it.key.question())).collect();
        self.cases.retain(|id, _| kept.contains(id));
        for fault in &mut self.faults {
            fault.fails.retain(|id, _| kept.contains(id) || self.probes.contains_key(id));
        }
    }
}

impl Probe {
    pub fn of(key: &dyn AnswerKey, with_facts: bool) -> Self {
        let (kind, input) = (key.question().kind().to_owned(), key.question().text());
        Self { kind, input, facts: with_facts.then(|| key.facts_text()) }
    }

    /// `None` if it no longer fits the assignment.
    pub fn key(&self, assignment: &Assignment) -> Option<Arc<dyn AnswerKey>> {
        let tree = |text: &String| -> Option<Tree> {
            Some(Document::parse("".as_ref(), text.clone()).ok()?.tree)
        };
        let kind = assignment.kinds.iter().find(|kind| kind.id() == self.kind)?;
        let question = kind.clone().read(&tree(&self.input)?, &Folder::empty()).ok()?;
        match &self.facts {
            Some(facts) => question.key_from_facts(&tree(facts)?).ok(),
            None => question.key_from_reference(),
        }
    }
}

fn short(fingerprint: &str) -> String {
    fingerprint.chars().take(DIGITS).collect()
}
