//! What new cases showed of a submission that has full marks. It is for staff only.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::question::{case_entry, case_file_head};
use crate::{Outcome, Question, Verdict, data};

const LONGEST_PROBLEM: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exploration {
    /// How many new cases were run.
    pub tried: usize,
    /// Whether it was stopped early for its own processor time.
    pub was_too_slow: bool,
    /// Whether the grader failed on any of the cases.
    pub had_grader_error: bool,
    pub counterexamples: Vec<Counterexample>,
}

/// A case that the submission fails. All but the `problem` may be shown to any student.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Counterexample {
    pub kind: String,
    /// The same input has the same name, whoever fails it.
    pub name: String,
    pub about: String,
    /// As YAML.
    pub input: String,
    /// What the submission did, perhaps in its own words.
    pub problem: String,
}

impl Exploration {
    /// Where a run keeps its counterexamples.
    pub const FOLDER: &str = "explored";
}

impl Counterexample {
    pub fn new(question: &dyn Question, outcome: Outcome) -> Self {
        let failure = outcome.failure.unwrap_or_default();
        let about = match (failure.rule, outcome.verdict) {
            (Some(rule), _) => format!("An input on which it is easy to break this rule: {rule}"),
            (_, Verdict::Timeout | Verdict::OutOfMemory) => {
                "An input on which it is easy to loop without end.".to_owned()
            }
            _ => "An input on which it is easy to crash.".to_owned(),
        };
        let input = question.text();
        let mut problem: String = failure.message.chars().take(LONGEST_PROBLEM).collect();
        if problem.len() < failure.message.len() {
            problem += "...";
        }
        let name = format!("found-{}", &data::fingerprint(&input)[..10]);
        Self { kind: question.kind().to_owned(), name, about, input, problem }
    }

    /// Its stem can name a topic.
    pub fn file_name(&self) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || c == '_';
        format!("{}.yaml", self.kind.replace(|c| !is_plain(c), "-"))
    }

    /// The text of a case file for each kind, by its name. Each input is in it once, and the order
    /// of `all` changes nothing.
    pub fn case_files<'a>(all: impl IntoIterator<Item = &'a Self>) -> BTreeMap<String, String> {
        let mut all = Vec::from_iter(all);
        all.sort();
        all.dedup_by_key(|case| (&case.kind, &case.name));
        let mut files = BTreeMap::new();
        for case in all {
            let about = serde_json::Value::from(&*case.about);
            *files.entry(case.file_name()).or_insert_with(|| case_file_head(&case.kind)) +=
                &case_entry(&case.name, &format!("about: {about}\n{}", case.input));
        }
        files
    }
}
